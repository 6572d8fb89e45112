import { getLead } from '@/lib/domain/leads/endpoints';
import { readLead } from '@/lib/domain/leads/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLead, async ({ params, now }) => ({ data: await readLead(params.id, now) }));
