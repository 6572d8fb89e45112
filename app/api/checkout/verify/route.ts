import { postPaymentCheck } from '@/lib/domain/payments/endpoints';
import { verifyPayment } from '@/lib/domain/payments/verify';
import { serve } from '@/lib/http/serve';

export const POST = serve(postPaymentCheck, async ({ body, now }) => ({ data: await verifyPayment(body, now) }));
