import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';
import { pagedReply } from '@/lib/common/fields';
import { checkoutInput, payment, paymentCheckInput, paymentFilter, paymentOutcome } from './schema';

const secret = z.object({ clientSecret: z.string() });

export const postPaymentIntent = endpoint({
  method: 'POST',
  path: '/api/create-payment-intent',
  access: 'public',
  summary: "Begin a purchase at the catalogue's price. Repeating the request gives the same intent.",
  rate: 'checkout',
  honeypot: true,
  body: checkoutInput,
  data: secret,
  extra: secret,
});

export const postPaymentCheck = endpoint({
  method: 'POST',
  path: '/api/checkout/verify',
  access: 'public',
  summary: 'Ask Stripe how a purchase ended, and record it if it was paid. Needs the matching client secret.',
  rate: 'payment-check',
  body: paymentCheckInput,
  data: paymentOutcome,
});

export const postStripeWebhook = endpoint({
  method: 'POST',
  path: '/api/stripe/webhook',
  access: 'signature',
  summary: 'Receive a signed Stripe event.',
  maxBodyBytes: 1024 * 1024,
});

export const getPayments = endpoint({
  method: 'GET',
  path: '/api/payments',
  access: 'admin',
  summary: 'List payments, newest first.',
  query: paymentFilter,
  data: z.array(payment),
  extra: pagedReply,
});
