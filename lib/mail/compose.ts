import { getBookingRules } from '@/lib/domain/booking-rules/queries';
import type { OwedMail } from '@/lib/domain/mail/queries';
import type { MailContent } from '@/lib/domain/mail/schema';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { getPublishedSite } from '@/lib/domain/site/queries';
import { aboutAppointment } from './about-appointment';
import { aboutMeeting } from './about-meeting';
import { aboutPayment } from './about-payment';
import type { Sender } from './content';
import { personalLetter } from './personal';
import { writeToOwner } from './to-owner';

export async function readSender(): Promise<Sender> {
  return { site: await getPublishedSite(), zone: await getBusinessZone(), rules: await getBookingRules() };
}

/** A stranger can type any address, so a client's mail carries nothing that a visitor wrote but a first name. */
export function composeMail(mail: OwedMail, sender: Sender): MailContent {
  if (mail.audience === 'owner') return writeToOwner(mail, sender);
  if (mail.template === 'lead.written') return personalLetter(mail);
  if (mail.template.startsWith('appointment.')) return aboutAppointment(mail, sender);
  return mail.template.startsWith('participant.') ? aboutMeeting(mail, sender) : aboutPayment(mail, sender);
}
