import { record } from '@/lib/events/record';
import type { Checkout } from '@/lib/platform/prisma/client';
import type { Tx } from '@/lib/platform/runtime';
import { type Charge, movementsOf, newsOf, summarize } from './rules';

/**
 * The buyer becomes a converted lead. If an abandoned attempt created that lead, the details that
 * were paid with replace that attempt's: the buyer went back to correct them.
 */
async function convertBuyer(tx: Tx, { leadId, name, phone, phoneE164 }: Checkout): Promise<void> {
  if (leadId === null) return;
  const first = await tx.checkout.findFirstOrThrow({ where: { leadId }, orderBy: { id: 'asc' } });
  await tx.lead.updateMany({
    where: { id: leadId, source: 'checkout', status: 'new', name: first.name, phone: first.phone },
    data: { name, phone, phoneE164 },
  });
  await tx.lead.update({ where: { id: leadId }, data: { status: 'converted' } });
}

/** Brings the payment and its ledger up to the charge. Returns whether anything changed. */
export async function recordCharge(tx: Tx, checkout: Checkout, charge: Charge, now: Date): Promise<boolean> {
  const before = await tx.payment.findUnique({ where: { checkoutId: checkout.id }, include: { entries: true } });
  const summary = summarize(charge);
  const added = movementsOf(charge, now).filter(
    ({ kind, sourceId }) => !before?.entries.some((entry) => entry.kind === kind && entry.sourceId === sourceId),
  );
  if (added.length === 0 && before?.status === summary.status) return false;

  const { leadId, packageKey, packageName, currency } = checkout;
  // Those of an erased buyer are empty.
  const [name, email] = [checkout.name || null, checkout.email || null];
  const { amountCents, isTest, paidAt } = charge;
  const purchase = { checkoutId: checkout.id, leadId, name, email, packageKey, packageName, currency };
  const payment = await tx.payment.upsert({
    where: { checkoutId: checkout.id },
    create: { ...purchase, amountCents, isTest, paidAt, method: 'card', ...summary },
    update: summary,
  });
  await tx.ledgerEntry.createMany({ data: added.map((movement) => ({ ...movement, paymentId: payment.id })) });
  if (!before) await convertBuyer(tx, checkout);

  for (const { type, amountCents } of newsOf(charge, added, before?.status)) {
    const data = { name: payment.name, email: payment.email, packageKey, packageName, amountCents };
    await record(tx, { type, entityId: payment.id, leadId: payment.leadId, data }, { actor: 'stripe', now });
  }
  return true;
}
