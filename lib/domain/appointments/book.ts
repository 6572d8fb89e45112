import { randomUUID } from 'node:crypto';
import type { Context } from '@/lib/common/context';
import { countryOfZone } from '@/lib/common/countries';
import { AppError } from '@/lib/common/errors';
import { toInternational } from '@/lib/common/phone';
import { type Agenda, changeAgenda } from '@/lib/domain/availability/agenda';
import { markAnswered } from '@/lib/domain/leads/contact';
import { identifyLead } from '@/lib/domain/leads/identify';
import { getPhoneCountry } from '@/lib/domain/settings/queries';
import { record } from '@/lib/events/record';
import { t } from '@/lib/i18n/translate';
import { randomToken } from '@/lib/platform/secrets';
import { eventFields } from './event';
import { type AppointmentView, toAppointmentView } from './queries';
import { OPEN_STATUSES } from './rules';
import type { BookingInput, ManualBookingInput } from './schema';
import { takeTime, type WantedTime } from './take-time';

type Details = Omit<BookingInput, 'timeSlotId' | 'clientPhone'> &
  Partial<Pick<ManualBookingInput, 'clientPhone' | 'privateNotes' | 'notify'>>;

async function assertUnderCap({ tx, rules, now }: Agenda, leadId: number): Promise<void> {
  const cap = rules.openBookingsCap;
  if (cap === null) return;
  const open = await tx.appointment.count({ where: { leadId, status: { in: OPEN_STATUSES }, endsAt: { gt: now } } });
  if (open >= cap) throw new AppError('conflict', t('errors.tooManyBookings', { cap }));
}

export async function book(wanted: WantedTime, details: Details, context: Context): Promise<AppointmentView> {
  const { clientName, clientEmail, clientPhone, packageType, notes, privateNotes, timeZone, notify = true } = details;
  const isOwner = context.actor === 'admin';
  const country = details.phoneCountry ?? countryOfZone(timeZone) ?? (isOwner ? await getPhoneCountry() : undefined);
  const phoneE164 = clientPhone ? toInternational(clientPhone, country) : null;

  return changeAgenda(context.now, async (agenda) => {
    const { tx, now } = agenda;
    const time = await takeTime(agenda, wanted, context.actor);
    const person = { name: clientName, email: clientEmail, phone: clientPhone, phoneE164, timeZone };
    const lead = await identifyLead(tx, { ...person, source: 'booking', origin: details.origin }, now);
    if (isOwner) await markAnswered(tx, lead.id, context);
    else if (!lead.isNew) await assertUnderCap(agenda, lead.id);

    const row = await tx.appointment.create({
      data: {
        ...time,
        leadId: lead.id,
        status: 'confirmed',
        token: randomToken(),
        roomCode: randomToken().slice(0, 32),
        calendarUid: randomUUID(),
        clientName,
        clientEmail,
        clientPhone: clientPhone ?? '',
        clientPhoneE164: phoneE164,
        packageType,
        notes,
        privateNotes,
        // A visitor's reply must show nothing that they did not type.
        timeZone: timeZone ?? (isOwner ? lead.timeZone : null),
        consentText: isOwner ? null : t.markup('booking.form.privacy', { privacy: String }),
        remindedThrough: now,
        createdAt: now,
      },
    });
    await record(tx, { type: 'appointment.booked', ...eventFields(row), silent: !notify }, context);
    return toAppointmentView(row, agenda);
  });
}
