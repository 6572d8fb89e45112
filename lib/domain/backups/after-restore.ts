// A restored site knows nothing of what was sent or paid after its backup, and must not act as if nothing had been.
import { queueDueReminders } from '@/lib/domain/appointments/reminders';
import { startTimedRuns } from '@/lib/domain/automations/occasions';
import type { OwedMail } from '@/lib/domain/mail/queries';
import { recoverPayments } from '@/lib/domain/payments/recover';
import { queueInstalmentReminders } from '@/lib/domain/sales/reminders';
import { writeSetting } from '@/lib/domain/settings/store';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import { db, services } from '@/lib/platform/runtime';
import { readRestore, RESTORE } from './queries';

/** Before any worker starts. Whatever is overdue may have been done already, so it waits for the owner. */
export async function settleRestore(now: Date): Promise<void> {
  const restore = await readRestore();
  if (restore.isSettled) return;
  await queueDueReminders(now);
  await queueInstalmentReminders(now);
  await startTimedRuns(now);
  await db().$transaction(async (tx) => {
    await tx.mail.updateMany({
      where: { status: 'waiting' },
      data: { status: 'held', reason: t('backups.held.mail'), dueAt: now },
    });
    await tx.automationRun.updateMany({
      where: { status: 'running', dueAt: { lte: now } },
      data: { status: 'failed', reason: t('backups.held.run'), dueAt: now },
    });
    await tx.checkout.updateMany({ where: { nextCheckAt: { gt: now } }, data: { nextCheckAt: now } });
    await tx.admin.updateMany({ data: { resetTokenHash: null, resetExpiresAt: null } });
    await record(tx, { type: 'settings.restored', data: {} }, { actor: 'system', now });
    await writeSetting(tx, RESTORE, { ...restore, isSettled: true });
  });
}

/** Tried until it works: on another machine, Stripe may have to be connected again first. Returns how many were found. */
export async function checkAfterRestore(now: Date): Promise<number> {
  const restore = await readRestore();
  if (restore.isChecked || !restore.backupAt || !services().stripe) return 0;
  const count = await recoverPayments(new Date(restore.backupAt), now);
  await writeSetting(db(), RESTORE, { ...restore, isChecked: true });
  return count;
}

/** It tells of a card payment or refund from before the restore, which the lost data may already have told of. */
export async function isReplay({ payment, resentAt }: OwedMail): Promise<boolean> {
  if (payment?.method !== 'card' || resentAt) return false;
  const { restoredAt } = await readRestore();
  if (!restoredAt) return false;
  // Stripe's times are in whole seconds.
  const since = new Date(new Date(restoredAt).setMilliseconds(0));
  return (
    (await db().ledgerEntry.count({ where: { paymentId: payment.id, occurredAt: { gte: since } } })) === 0 &&
    payment.status !== 'disputed'
  );
}
