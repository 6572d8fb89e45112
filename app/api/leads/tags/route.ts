import { getLeadTags } from '@/lib/domain/leads/endpoints';
import { listTags } from '@/lib/domain/leads/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLeadTags, async () => ({ data: await listTags() }));
