// Deleting a lead, and erasing the person.
import type { Context } from '@/lib/common/context';
import { AppError } from '@/lib/common/errors';
import { OPEN_STATUSES } from '@/lib/domain/appointments/rules';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import type { Lead, Prisma } from '@/lib/platform/prisma/client';
import { db, type Tx } from '@/lib/platform/runtime';
import { inBatches } from './batches';
import { emailsOf } from './identify';
import { findLead, lockLeads, selected } from './queries';
import type { Footprint, Selection } from './schema';
import { tracesOf } from './traces';

/** Someone is counting on these leads' records. */
function isProtected(now: Date): Prisma.LeadWhereInput {
  return { appointments: { some: { status: { in: OPEN_STATUSES }, endsAt: { gt: now } } } };
}

export async function measureFootprint(selection: Selection, now: Date): Promise<Footprint> {
  const all = selected(selection);
  const where = { lead: { AND: [all, { NOT: isProtected(now) }] } };
  return {
    leads: await db().lead.count({ where: where.lead }),
    protected: await db().lead.count({ where: { AND: [all, isProtected(now)] } }),
    enquiries: await db().enquiry.count({ where }),
    appointments: await db().appointment.count({ where }),
    meetings: await db().meetingParticipant.count({ where }),
    notes: await db().leadNote.count({ where }),
    mails: await db().mail.count({ where }),
    payments: await db().payment.count({ where }),
  };
}

async function takeForRemoval(tx: Tx, id: number, now: Date): Promise<Lead> {
  await lockLeads(tx, [id]);
  const lead = await findLead(tx, id);
  if (await tx.lead.count({ where: { id, ...isProtected(now) } })) {
    throw new AppError('conflict', t('errors.leadProtected', { name: lead.name }));
  }
  return lead;
}

/** The history keeps the e-mail beside the name, so that erasing the person later still finds that entry. */
export function removeLead(id: number, context: Context): Promise<void> {
  return db().$transaction(async (tx) => {
    const { name, email } = await takeForRemoval(tx, id, context.now);
    await tx.lead.deleteMany({ where: { id } });
    await record(tx, { type: 'lead.deleted', entityId: id, data: { name, email } }, context);
  });
}

export async function removeLeads(selection: Selection, context: Context): Promise<{ count: number; kept: number }> {
  let kept = 0;
  const count = await inBatches(selected(selection), async (tx, ids) => {
    const removed = await tx.lead.deleteMany({ where: { id: { in: ids }, NOT: isProtected(context.now) } });
    kept += ids.length - removed.count;
    return removed.count;
  });
  if (count > 0) await record(db(), { type: 'lead.deleted_many', data: { leads: count } }, context);
  return { count, kept };
}

/** The ledger keeps its amounts. A blanked checkout names nobody, so a late webhook cannot bring the person back. */
export function eraseLead(id: number, context: Context): Promise<void> {
  return db().$transaction(async (tx) => {
    const lead = await takeForRemoval(tx, id, context.now);
    const traces = await tracesOf(tx, id, emailsOf(lead));
    await tx.checkout.updateMany({
      where: traces.checkouts,
      data: { name: '', email: '', phone: '', phoneE164: null, buyerKey: '' },
    });
    await tx.payment.updateMany({ where: traces.payments, data: { name: null, email: null } });
    await tx.mail.deleteMany({ where: traces.mails });
    await tx.activity.deleteMany({ where: traces.activities });
    await tx.lead.deleteMany({ where: { id } });
    await record(tx, { type: 'lead.erased', entityId: id, data: {} }, context);
  });
}
