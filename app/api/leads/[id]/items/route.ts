import { getLeadItems } from '@/lib/domain/boards/endpoints';
import { listItemsOfLead } from '@/lib/domain/boards/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLeadItems, async ({ params }) => ({ data: await listItemsOfLead(params.id) }));
