// Each intent carries what its checkout was, so that one begun after a backup is not lost by restoring it.
import type Stripe from 'stripe';
import { after, HOUR } from '@/lib/common/time';
import type { Checkout } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';
import { digest, randomToken } from '@/lib/platform/secrets';
import { stripe } from '@/lib/platform/stripe';
import { syncIntent } from './sync';

/** Tells this site's intents from those of another on the same account. Made at the first start, so every backup has it. */
export async function obtainSiteMark(): Promise<string> {
  const where = { key: 'siteMark' };
  const known = await db().setting.findUnique({ where });
  if (known) return String(known.value);
  await db().setting.createMany({ data: { ...where, value: randomToken().slice(0, 16) }, skipDuplicates: true });
  return obtainSiteMark();
}

export async function metadataOf({ id, saleId, packageKey, name, email }: Checkout): Promise<Stripe.MetadataParam> {
  const details = { rumbo_package: packageKey, rumbo_name: name, rumbo_email: email, rumbo_sale: String(saleId ?? '') };
  return { rumbo_checkout: String(id), rumbo_site: await obtainSiteMark(), ...details };
}

/**
 * A payment of a sale or a package that was lost too is flagged for review. An unpaid intent is only watched: this may be
 * a trial of the backup, beside the real site.
 */
async function adopt(intent: Stripe.PaymentIntent, backupAt: Date, now: Date): Promise<void> {
  const {
    rumbo_package: key = '',
    rumbo_name: name = '',
    rumbo_email: email = '',
    rumbo_sale: saleId,
  } = intent.metadata;
  // A later sale with that id is another one.
  const sale = saleId
    ? await db().sale.findFirst({ where: { id: Number(saleId), createdAt: { lte: backupAt } } })
    : null;
  const item =
    (await db().package.findUnique({ where: { key } })) ??
    (await db().package.findFirstOrThrow({ orderBy: { position: 'asc' } }));
  await db().checkout.createMany({
    data: {
      ...{ name, email, phone: '', buyerKey: '', reference: randomToken(), leadId: sale?.leadId, saleId: sale?.id },
      ...{ packageKey: sale?.packageKey ?? item.key, packageName: intent.description ?? item.name },
      ...{ amountCents: intent.amount, currency: intent.currency, createdAt: new Date(intent.created * 1000) },
      ...{
        stripeIntentId: intent.id,
        clientSecretHash: intent.client_secret && digest(intent.client_secret),
        nextCheckAt: now,
      },
      isSuperseded: intent.status === 'succeeded' && !sale && (Boolean(saleId) || item.key !== key),
    },
    skipDuplicates: true,
  });
}

/** Returns how many paid intents the backup knew nothing of. */
export async function recoverPayments(backupAt: Date, now: Date): Promise<number> {
  const mark = await obtainSiteMark();
  const created = { gte: Math.floor(after(backupAt, -HOUR).getTime() / 1000) };
  const lost: Stripe.PaymentIntent[] = [];
  for await (const intent of stripe().paymentIntents.list({ created, limit: 100 })) {
    if (intent.metadata.rumbo_site !== mark || intent.status === 'canceled') continue;
    if ((await db().checkout.count({ where: { stripeIntentId: intent.id } })) === 0) lost.unshift(intent);
  }
  for (const intent of lost) {
    await adopt(intent, backupAt, now);
    await syncIntent(intent.id, now);
  }
  return lost.filter(({ status }) => status === 'succeeded').length;
}
