import { getLeadTimeline } from '@/lib/domain/leads/endpoints';
import { readTimeline } from '@/lib/domain/leads/timeline';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLeadTimeline, ({ params, query }) => readTimeline(params.id, query));
