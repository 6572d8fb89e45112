import { updateSite } from '@/lib/domain/site/commands';
import { getSite, patchSite } from '@/lib/domain/site/endpoints';
import { getEditableContent } from '@/lib/domain/site/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getSite, async () => ({ data: await getEditableContent() }));

export const PATCH = serve(patchSite, async (call) => ({ data: await updateSite(call.body, call) }));
