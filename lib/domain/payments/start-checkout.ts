import type { Context } from '@/lib/common/context';
import { AppError, isAppError } from '@/lib/common/errors';
import { formatMoney } from '@/lib/common/format';
import { CURRENCY, dollarsToCents } from '@/lib/common/money';
import { toInternational } from '@/lib/common/phone';
import { normalizeEmail } from '@/lib/common/text';
import { after, HOUR } from '@/lib/common/time';
import { identifyLead } from '@/lib/domain/leads/identify';
import { findPackage, type Package } from '@/lib/domain/packages/queries';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import type { Checkout } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';
import { digest, keyedDigest, randomToken } from '@/lib/platform/secrets';
import { stripe } from '@/lib/platform/stripe';
import { alreadyPaid, isRefusal, withdrawEarlier } from './earlier-attempts';
import { isPayable } from './rules';
import type { CheckoutInput } from './schema';
import { syncIntent } from './sync';

/** Well inside the 24 hours for which Stripe remembers an idempotency key. */
const REUSE_MS = 12 * HOUR;

/** Buying the same package again this soon is taken for a mistake. */
const REPEAT_MS = HOUR;

async function pricedPackage(details: CheckoutInput['packageDetails']): Promise<Package> {
  const found = await findPackage(details);
  if (!found) throw new AppError('invalid', t('errors.unknownPackage'));
  if (details.price !== undefined && dollarsToCents(details.price) !== found.priceCents) {
    throw new AppError('price_changed', t('errors.priceChanged', { price: formatMoney(found.priceCents) }));
  }
  return found;
}

/**
 * The same request from the same address is the same checkout. The e-mail alone would not do:
 * anyone could type it to obtain, or to cancel, someone else's intent.
 */
function openCheckout(
  { customer, origin }: CheckoutInput,
  item: Package,
  address: string,
  context: Context,
): Promise<Checkout> {
  const { name, email, phone } = customer;
  const person = { name, email, phone, phoneE164: toInternational(phone, customer.phoneCountry) };
  const buyerKey = keyedDigest(`buyer ${address} ${normalizeEmail(email)}`);
  const order = { ...person, buyerKey, packageKey: item.key, packageName: item.name, amountCents: item.priceCents };

  return db().$transaction(async (tx) => {
    const recent = {
      buyerKey,
      packageKey: item.key,
      payment: { status: 'paid', paidAt: { gt: after(context.now, -REPEAT_MS) } },
    } as const;
    if (await tx.checkout.count({ where: recent })) throw alreadyPaid();
    // Locking the lead makes a double click wait here and then find the first click's row.
    const lead = await identifyLead(tx, { ...person, source: 'checkout', origin }, context.now);
    const same = await tx.checkout.findFirst({
      where: { ...order, status: 'open', createdAt: { gt: after(context.now, -REUSE_MS) } },
    });
    if (same) return same;

    const consentText = t.markup('checkout.contact.terms', { terms: String, privacy: String });
    const checkout = await tx.checkout.create({
      data: {
        ...order,
        consentText,
        leadId: lead.id,
        reference: randomToken(),
        currency: CURRENCY,
        createdAt: context.now,
      },
    });
    const data = { name, email, packageKey: item.key, packageName: item.name, amountCents: item.priceCents };
    await record(tx, { type: 'checkout.started', entityId: checkout.id, leadId: lead.id, data }, context);
    return checkout;
  });
}

/** The client secret of the checkout's intent, or null if that intent can no longer be paid and a new checkout is needed. */
async function obtainSecret(checkout: Checkout, now: Date): Promise<string | null> {
  if (checkout.stripeIntentId) {
    const intent = await stripe()
      .paymentIntents.retrieve(checkout.stripeIntentId)
      .catch((error: unknown) => (isRefusal(error) ? null : Promise.reject(error)));
    if (intent && isPayable(intent.status)) return intent.client_secret;
    if (intent && (await syncIntent(intent.id, now)) !== 'canceled') throw alreadyPaid();
    await db().checkout.update({ where: { id: checkout.id }, data: { status: 'cancelled' } });
    return null;
  }
  const intent = await stripe().paymentIntents.create(
    {
      amount: checkout.amountCents,
      currency: checkout.currency,
      allowed_payment_method_types: ['card'],
      description: checkout.packageName,
      metadata: { rumbo_checkout: String(checkout.id) },
    },
    { idempotencyKey: checkout.reference },
  );
  const { count } = await db().checkout.updateMany({
    where: { id: checkout.id, status: 'open' },
    data: { stripeIntentId: intent.id, clientSecretHash: digest(intent.client_secret ?? '') },
  });
  if (count === 1) return intent.client_secret;
  // A newer attempt withdrew this one while its intent was being made; nobody gets the secret.
  throw new AppError('conflict', t('errors.checkoutReplaced'));
}

/** Saves the lead and the checkout first, so that both are kept even when Stripe cannot be reached. */
export async function startCheckout(input: CheckoutInput, address: string, context: Context): Promise<string> {
  const checkout = await openCheckout(input, await pricedPackage(input.packageDetails), address, context);
  try {
    await withdrawEarlier(checkout, input.replaces, context.now);
    return (await obtainSecret(checkout, context.now)) ?? (await startCheckout(input, address, context));
  } catch (cause) {
    // Stripe would replay this failure under the same key, so the next try needs a row of its own.
    await db().checkout.updateMany({
      where: { id: checkout.id, status: 'open', stripeIntentId: null },
      data: { status: 'failed' },
    });
    throw isAppError(cause) ? cause : new AppError('unavailable', t('errors.paymentStart'), { cause });
  }
}
