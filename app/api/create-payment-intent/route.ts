import { postPaymentIntent } from '@/lib/domain/payments/endpoints';
import { startCheckout } from '@/lib/domain/payments/start-checkout';
import { serve } from '@/lib/http/serve';

export const POST = serve(postPaymentIntent, async ({ body, address, now }) => {
  const clientSecret = await startCheckout(body, address, { actor: 'visitor', now });
  return { data: { clientSecret }, clientSecret };
});
