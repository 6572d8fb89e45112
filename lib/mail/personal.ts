import type { OwedMail } from '@/lib/domain/mail/queries';
import type { MailContent } from '@/lib/domain/mail/schema';
import type { EventData } from '@/lib/events/types';

/** The owner's own words, with nothing added. */
export function personalLetter(mail: OwedMail): MailContent {
  const { subject, text } = mail.data as EventData['lead.written'];
  return { subject, paragraphs: text.split(/\n\s*\n/), facts: [] };
}
