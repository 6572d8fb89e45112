import { readPortal } from '@/lib/domain/programmes/details';
import { getPortal } from '@/lib/domain/programmes/endpoints';
import { serve } from '@/lib/http/serve';

export const GET = serve(getPortal, async ({ query, now }) => ({ data: await readPortal(query.token, now) }));
