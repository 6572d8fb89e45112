// What becomes of a buyer's earlier attempts when they begin another.
import { AppError, errorProperty } from '@/lib/common/errors';
import { t } from '@/lib/i18n/translate';
import type { Checkout } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';
import { digest } from '@/lib/platform/secrets';
import { stripe } from '@/lib/platform/stripe';
import { syncIntent } from './sync';

/** Stripe's refusal of a call as such, as opposed to a failure to reach it. */
export function isRefusal(error: unknown): boolean {
  return errorProperty(error, 'type') === 'StripeInvalidRequestError';
}

/** A buyer who corrects their e-mail leaves no lead under the wrong one, provided that nothing else hangs on it. */
async function forgetMistypedLead({ leadId, buyerKey }: Checkout, corrected: Checkout): Promise<void> {
  if (leadId === null || leadId === corrected.leadId) return;
  const nothing = { none: {} };
  await db().lead.deleteMany({
    where: {
      id: leadId,
      source: 'checkout',
      status: 'new',
      enquiries: nothing,
      appointments: nothing,
      payments: nothing,
      notes: nothing,
      participations: nothing,
      otherEmails: { isEmpty: true },
      checkouts: { every: { buyerKey, status: { in: ['cancelled', 'failed'] } } },
    },
  });
}

/** Leaves the buyer with one payable intent for the package. Refuses if an earlier one turns out to have been paid. */
export async function withdrawEarlier(checkout: Checkout, replaces: string | undefined, now: Date): Promise<void> {
  const { id, buyerKey, packageKey } = checkout;
  const earlier = await db().checkout.findMany({
    where: {
      id: { lt: id },
      status: 'open',
      OR: [{ buyerKey, packageKey }, ...(replaces ? [{ clientSecretHash: digest(replaces) }] : [])],
    },
  });
  for (const withdrawn of earlier) {
    const { id, stripeIntentId } = withdrawn;
    try {
      if (stripeIntentId) await stripe().paymentIntents.cancel(stripeIntentId);
    } catch (error) {
      if (!stripeIntentId || !isRefusal(error)) throw error;
      // An intent that Stripe does not know was made with other keys, and cannot be paid with these.
      const gone = errorProperty(error, 'code') === 'resource_missing';
      if (!gone && (await syncIntent(stripeIntentId, now)) !== 'canceled') throw alreadyPaid();
    }
    await db().checkout.updateMany({ where: { id, status: 'open' }, data: { status: 'cancelled' } });
    await forgetMistypedLead(withdrawn, checkout);
  }
}

export function alreadyPaid(): AppError {
  return new AppError('conflict', t('errors.alreadyPaid'));
}
