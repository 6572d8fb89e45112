import { postStripeWebhook } from '@/lib/domain/payments/endpoints';
import { receiveStripeEvent } from '@/lib/domain/payments/sync';
import { serve } from '@/lib/http/serve';
import { readSignedEvent } from '@/lib/platform/stripe';

export const POST = serve(postStripeWebhook, async ({ request, rawBody, now }) => {
  await receiveStripeEvent(readSignedEvent(rawBody, request.headers.get('stripe-signature')), now);
  return {};
});
