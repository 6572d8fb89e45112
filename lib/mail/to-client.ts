// A stranger can type any address, so these carry nothing that the visitor wrote but a first name.
import { bookingPath, firstSessionPath } from '@/lib/common/addresses';
import { businessZoneName, formatDay, formatTime, zoneName } from '@/lib/common/format';
import { shortName } from '@/lib/common/text';
import { writeCalendar } from '@/lib/domain/appointments/calendar';
import type { OwedMail } from '@/lib/domain/mail/commands';
import type { ClientNotice } from '@/lib/events/notices';
import type { Happening } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import { absoluteUrl } from '@/lib/platform/runtime';
import type { MailContent, Sender } from './content';
import { moneyFacts, whenLines } from './facts';

type PaymentNotice = Extract<ClientNotice, `payment.${string}`>;

function greeting(name: string | null): string {
  const first = shortName(name ?? '', 1);
  return first ? t('mail.greeting', { name: first }) : t('mail.greetingNoName');
}

function aboutAppointment(
  { type, data }: Happening<Exclude<ClientNotice, PaymentNotice>>,
  { appointment, createdAt }: OwedMail,
  { site, zone }: Sender,
): MailContent {
  if (!appointment) throw new Error(`A ${type} mail needs its appointment`);
  const cancelled = type === 'appointment.cancelled';
  const method = cancelled ? 'CANCEL' : 'REQUEST';
  const ownZone = data.timeZone ?? zone;
  const link = absoluteUrl(bookingPath(appointment));
  // The invitation tells of the booking as it was at this change, which may not be its last.
  const entry = {
    ...appointment,
    startsAt: new Date(data.startsAt),
    endsAt: new Date(data.endsAt),
    calendarSequence: data.sequence,
  };
  return {
    subject: t(`mail.client.${type}.subject`, {
      day: formatDay(data.startsAt, ownZone),
      time: formatTime(data.startsAt, ownZone),
      place: ownZone === zone ? businessZoneName(zone) : zoneName(ownZone),
    }),
    heading: t(`mail.client.${type}.heading`),
    paragraphs: [greeting(data.name), t(`mail.client.${type}.text`)],
    facts: [{ label: t('mail.labels.when'), lines: whenLines(data.startsAt, zone, data.timeZone, 'client') }],
    button: { label: t(`mail.client.${type}.button`), url: link },
    footnote: cancelled ? undefined : t('mail.client.linkIsPersonal'),
    invitation: { method, content: writeCalendar(entry, { method, cancelled, siteName: site.name, stamp: createdAt }) },
  };
}

function aboutPayment({ type, data }: Happening<PaymentNotice>, { site }: Sender): MailContent {
  const received = type === 'payment.received';
  return {
    subject: t(`mail.client.${type}.subject`, { programme: data.packageName ?? site.name }),
    heading: t(`mail.client.${type}.heading`),
    paragraphs: [greeting(data.name), t(`mail.client.${type}.text`)],
    facts: moneyFacts(data),
    button: {
      label: t(`mail.client.${type}.button`),
      url: absoluteUrl(received ? firstSessionPath(data.packageKey) : '/'),
    },
    footnote: received ? t('mail.client.guarantee') : undefined,
  };
}

export function writeToClient(mail: OwedMail, sender: Sender): MailContent {
  const event = { type: mail.template, data: mail.data } as Happening<ClientNotice>;
  return event.type === 'payment.received' || event.type === 'payment.refunded'
    ? aboutPayment(event, sender)
    : aboutAppointment(event, mail, sender);
}
