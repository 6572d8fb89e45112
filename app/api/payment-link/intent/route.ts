import { postPaymentLinkIntent } from '@/lib/domain/sales/endpoints';
import { startLinkPayment } from '@/lib/domain/sales/pay-by-card';
import { serve } from '@/lib/http/serve';

export const POST = serve(postPaymentLinkIntent, async (call) => ({
  data: await startLinkPayment(call.query.token, call.body, call),
}));
