// Only Stripe's word records a payment. A webhook or the return screen just says which intent to ask about.
import type Stripe from 'stripe';
import { AppError } from '@/lib/common/errors';
import { t } from '@/lib/i18n/translate';
import { db, type Tx } from '@/lib/platform/runtime';
import { digest } from '@/lib/platform/secrets';
import { type IntentState, readIntent } from './read-stripe';
import { recordCharge } from './record-charge';
import { isPayable } from './rules';
import type { PaymentCheckInput, PaymentOutcome } from './schema';

const MAX_READINGS = 10;

/** False when other news was stored since `revision` was read, in which case `state` may be the older of the two. */
async function store(tx: Tx, id: number, revision: number, state: IntentState, now: Date): Promise<boolean> {
  await tx.$executeRaw`SELECT FROM checkouts WHERE id = ${id} FOR NO KEY UPDATE`;
  const checkout = await tx.checkout.findUniqueOrThrow({ where: { id } });
  if (checkout.revision !== revision) return false;

  if (state.charge && (await recordCharge(tx, checkout, state.charge, now))) {
    await tx.checkout.update({ where: { id }, data: { status: 'paid', revision: revision + 1 } });
  } else if (state.status === 'canceled' && checkout.status === 'open') {
    await tx.checkout.update({ where: { id }, data: { status: 'cancelled', revision: revision + 1 } });
  }
  return true;
}

/** Fetches an intent and stores its present state. Returns its status, or null if no checkout began it. */
export async function syncIntent(stripeIntentId: string, now: Date, refundExpected = false): Promise<string | null> {
  for (let reading = 0; reading < MAX_READINGS; reading++) {
    const checkout = await db().checkout.findUnique({ where: { stripeIntentId }, include: { payment: true } });
    if (!checkout) return null;
    const state = await readIntent(stripeIntentId, refundExpected || Boolean(checkout.payment?.refundedCents), now);
    if (await db().$transaction((tx) => store(tx, checkout.id, checkout.revision, state, now))) return state.status;
  }
  throw new Error(`Intent ${stripeIntentId} kept changing while it was being read`);
}

function intentIdOf({ type, data }: Stripe.Event): unknown {
  if (type.startsWith('payment_intent.')) return Reflect.get(data.object, 'id');
  return /^(charge|refund)\./.test(type) ? Reflect.get(data.object, 'payment_intent') : null;
}

/** Throws on any failure, so that Stripe delivers the event again. */
export async function receiveStripeEvent(event: Stripe.Event, now: Date): Promise<void> {
  const intentId = intentIdOf(event);
  if (typeof intentId === 'string') await syncIntent(intentId, now, event.type.includes('refund'));
}

export async function verifyPayment(input: PaymentCheckInput, now: Date): Promise<PaymentOutcome> {
  const checkout = await db().checkout.findUnique({
    where: { stripeIntentId: input.paymentIntent, clientSecretHash: digest(input.clientSecret) },
  });
  if (!checkout) throw new AppError('not_found', t('errors.paymentNotFound'));

  const status = checkout.status === 'paid' ? 'succeeded' : await syncIntent(input.paymentIntent, now);
  if (status === 'succeeded') return { ...checkout, status: 'paid' };
  return { ...checkout, status: status === 'canceled' || isPayable(status ?? '') ? 'failed' : 'processing' };
}
