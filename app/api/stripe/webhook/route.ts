import { postStripeWebhook } from '@/lib/domain/payments/endpoints';
import { receiveStripeEvent } from '@/lib/domain/payments/sync';
import { serve } from '@/lib/http/serve';
import { readSignedEvent } from '@/lib/platform/stripe';

export const POST = serve(postStripeWebhook, async ({ request, bytes, now }) => {
  await receiveStripeEvent(readSignedEvent(bytes, request.headers.get('stripe-signature')), now);
  return {};
});
