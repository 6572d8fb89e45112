import { randomUUID } from 'node:crypto';
import type { Context } from '@/lib/common/context';
import { countryOfZone } from '@/lib/common/countries';
import { AppError } from '@/lib/common/errors';
import { toInternational } from '@/lib/common/phone';
import type { Interval } from '@/lib/common/time';
import { changeAgenda, isTaken } from '@/lib/domain/availability/agenda';
import { identifyLead } from '@/lib/domain/leads/commands';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { record } from '@/lib/events/record';
import type { AppointmentData } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import type { Appointment } from '@/lib/platform/prisma/client';
import type { Tx } from '@/lib/platform/runtime';
import { randomToken } from '@/lib/platform/secrets';
import { type AppointmentKey, type AppointmentView, findAppointment, withTimeSlot } from './queries';
import { type AppointmentStatus, eventOfStatusChange, isOpenToClient } from './rules';
import type { BookingInput } from './schema';

function eventFields(row: Appointment): { entityId: number; leadId: number; data: AppointmentData } {
  return {
    entityId: row.id,
    leadId: row.leadId,
    data: {
      name: row.clientName,
      email: row.clientEmail,
      startsAt: row.startsAt.toISOString(),
      endsAt: row.endsAt.toISOString(),
      timeZone: row.timeZone,
      sequence: row.calendarSequence,
    },
  };
}

async function changeAppointment(change: (tx: Tx) => Promise<Appointment>): Promise<AppointmentView> {
  const zone = await getBusinessZone();
  return withTimeSlot(await changeAgenda(change), zone);
}

async function takeSlot(tx: Tx, id: number, now: Date, movingId?: number): Promise<Interval & { timeSlotId: number }> {
  const slot = await tx.timeSlot.findUnique({ where: { id } });
  if (!slot) throw new AppError('not_found', t('errors.slotNotFound'));
  if (slot.startsAt <= now) throw new AppError('slot_taken', t('errors.slotPassed'));
  if (!slot.isAvailable || (await isTaken(tx, slot, movingId))) throw new AppError('slot_taken', t('errors.slotTaken'));
  return { timeSlotId: id, startsAt: slot.startsAt, endsAt: slot.endsAt };
}

function assertActorMayChange(row: Appointment, { actor, now }: Context): void {
  if (actor !== 'admin' && !isOpenToClient(row, now)) throw new AppError('conflict', t('errors.bookingClosed'));
}

export function book(input: BookingInput, context: Context): Promise<AppointmentView> {
  const { clientName, clientEmail, clientPhone, packageType, notes, timeZone } = input;
  const phoneE164 = toInternational(clientPhone, input.phoneCountry ?? countryOfZone(timeZone));

  return changeAppointment(async (tx) => {
    const slot = await takeSlot(tx, input.timeSlotId, context.now);
    const person = { name: clientName, email: clientEmail, phone: clientPhone, phoneE164, timeZone };
    const lead = await identifyLead(tx, { ...person, source: 'booking' }, context.now);
    const row = await tx.appointment.create({
      data: {
        ...slot,
        leadId: lead.id,
        status: 'confirmed',
        token: randomToken(),
        calendarUid: randomUUID(),
        clientName,
        clientEmail,
        clientPhone,
        clientPhoneE164: phoneE164,
        packageType,
        notes,
        timeZone,
        createdAt: context.now,
      },
    });
    await record(tx, { type: 'appointment.booked', ...eventFields(row) }, context);
    return row;
  });
}

export function reschedule(key: AppointmentKey, timeSlotId: number, context: Context): Promise<AppointmentView> {
  return changeAppointment(async (tx) => {
    const before = await findAppointment(tx, key, context);
    if (before.status === 'cancelled') throw new AppError('conflict', t('errors.bookingCancelled'));
    assertActorMayChange(before, context);
    if (before.timeSlotId === timeSlotId) return before;

    const row = await tx.appointment.update({
      where: { id: before.id },
      data: {
        ...(await takeSlot(tx, timeSlotId, context.now, before.id)),
        status: before.status === 'completed' ? 'confirmed' : before.status,
        calendarSequence: { increment: 1 },
      },
    });
    const fields = eventFields(row);
    const data = { ...fields.data, previousStartsAt: before.startsAt.toISOString() };
    await record(tx, { type: 'appointment.moved', ...fields, data }, context);
    return row;
  });
}

export function changeStatus(
  key: AppointmentKey,
  status: AppointmentStatus,
  context: Context,
): Promise<AppointmentView> {
  return changeAppointment(async (tx) => {
    const before = await findAppointment(tx, key, context);
    if (context.actor !== 'admin' && status !== 'cancelled') throw new AppError('forbidden', t('errors.onlyCancel'));
    if (before.status === status) return before;
    assertActorMayChange(before, context);
    if (before.status === 'cancelled' && (await isTaken(tx, before))) {
      throw new AppError('slot_taken', t('errors.reviveTaken'));
    }

    const type = eventOfStatusChange(before.status, status);
    const row = await tx.appointment.update({
      where: { id: before.id },
      data: { status, calendarSequence: { increment: type === 'appointment.status_changed' ? 0 : 1 } },
    });
    const fields = eventFields(row);
    const data = { ...fields.data, status };
    await record(tx, { type, ...fields, data }, context);
    return row;
  });
}
