import type { Context } from '@/lib/common/context';
import { countryOfZone } from '@/lib/common/countries';
import { AppError } from '@/lib/common/errors';
import { toInternational } from '@/lib/common/phone';
import { type Agenda, changeAgenda } from '@/lib/domain/availability/agenda';
import { markAnswered, stopReplyClock } from '@/lib/domain/leads/contact';
import { identifyLead } from '@/lib/domain/leads/identify';
import { stillToCome } from '@/lib/domain/programmes/queries';
import { chooseProgramme, findOpenProgramme } from '@/lib/domain/programmes/sessions';
import { getPhoneCountry } from '@/lib/domain/settings/queries';
import { t } from '@/lib/i18n/translate';
import { createAppointment } from './create';
import type { AppointmentView } from './queries';
import type { BookingInput, ManualBookingInput } from './schema';
import { takeTime, type WantedTime } from './take-time';

type Details = Omit<BookingInput, 'timeSlotId' | 'clientPhone'> &
  Partial<Pick<ManualBookingInput, 'clientPhone' | 'privateNotes' | 'notify' | 'enrollmentId'>>;

/** A programme's sessions are not counted, as they are not capped. */
async function assertUnderCap({ tx, rules, now }: Agenda, leadId: number): Promise<void> {
  const cap = rules.openBookingsCap;
  if (cap === null) return;
  const open = await tx.appointment.count({ where: { leadId, enrollmentId: null, ...stillToCome(now) } });
  if (open >= cap) throw new AppError('conflict', t('errors.tooManyBookings', { cap }));
}

/** The owner's booking spends a client's session. A visitor has only typed an e-mail, so theirs asks the owner instead. */
export async function book(wanted: WantedTime, details: Details, context: Context): Promise<AppointmentView> {
  const { clientName, clientEmail, clientPhone, notes, privateNotes, timeZone, enrollmentId, notify = true } = details;
  const isOwner = context.actor === 'admin';
  const country = details.phoneCountry ?? countryOfZone(timeZone) ?? (isOwner ? await getPhoneCountry() : undefined);
  const phoneE164 = clientPhone ? toInternational(clientPhone, country) : null;

  return changeAgenda(context.now, async (agenda) => {
    const { tx, now } = agenda;
    const time = await takeTime(agenda, wanted, context.actor);
    const person = { name: clientName, email: clientEmail, phone: clientPhone, phoneE164, timeZone };
    const lead = await identifyLead(
      tx,
      { ...person, source: isOwner ? 'manual' : 'booking', origin: details.origin },
      now,
    );
    const isKnownVisitor = !isOwner && !lead.isNew;
    if (isOwner) await markAnswered(tx, lead.id, context);
    if (isKnownVisitor) {
      await assertUnderCap(agenda, lead.id);
      await stopReplyClock(tx, lead.id);
    }
    const programme =
      isOwner && enrollmentId !== null ? await chooseProgramme(agenda, lead.id, enrollmentId) : undefined;

    const fields = {
      ...{ ...time, leadId: lead.id, clientName, clientEmail, notes, privateNotes },
      clientPhone: clientPhone ?? '',
      clientPhoneE164: phoneE164,
      packageType: details.packageType ?? programme?.sale.packageName,
      enrollmentId: programme?.id,
      isUndecided: isKnownVisitor && (await findOpenProgramme(agenda, lead.id)) !== undefined,
      // A visitor's reply must show nothing that they did not type.
      timeZone: timeZone ?? (isOwner ? lead.timeZone : null),
      consentText: isOwner ? null : t.markup('booking.form.privacy', { privacy: String }),
    };
    return createAppointment(agenda, fields, notify, context);
  });
}
