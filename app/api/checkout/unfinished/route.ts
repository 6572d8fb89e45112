import { getUnfinishedCheckouts } from '@/lib/domain/payments/endpoints';
import { listUnfinishedCheckouts } from '@/lib/domain/payments/unfinished';
import { serve } from '@/lib/http/serve';

export const GET = serve(getUnfinishedCheckouts, ({ query }) => listUnfinishedCheckouts(query));
