import { getPayments } from '@/lib/domain/payments/endpoints';
import { listPayments } from '@/lib/domain/payments/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getPayments, ({ query }) => listPayments(query));
