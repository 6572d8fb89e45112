import { getOwnerEmail } from '@/lib/domain/admin/queries';
import { claimMail, type OwedMail, retryMailLater, settleMail } from '@/lib/domain/mail/commands';
import { isOverCap } from '@/lib/domain/mail/queries';
import { type Staleness, staleness } from '@/lib/domain/mail/rules';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { getPublishedSite } from '@/lib/domain/site/queries';
import type { AppointmentData } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import { render } from '@/lib/mail/layout';
import { writeToClient } from '@/lib/mail/to-client';
import { writeToOwner } from '@/lib/mail/to-owner';
import { now, runtime } from '@/lib/platform/runtime';
import { sendOverSmtp } from '@/lib/platform/smtp';

function stalenessOf(mail: OwedMail): Staleness | null {
  if (!mail.template.startsWith('appointment.')) return staleness(mail, null, now());
  if (!mail.appointment) return 'superseded';
  const { endsAt, sequence } = mail.data as AppointmentData;
  return staleness(mail, { endsAt: new Date(endsAt), superseded: sequence < mail.appointment.calendarSequence }, now());
}

/** Sends one owed mail if it is due and still applies. Running it twice, or on two instances, sends it once. */
export async function deliverMail(id: number): Promise<void> {
  const { settings, log } = runtime();
  if (!settings.smtp) return;
  const ownerEmail = await getOwnerEmail();
  const mail = await claimMail(id, ownerEmail !== null, now());
  const recipient = mail?.recipient ?? ownerEmail;
  if (!mail || !recipient) return;

  const skip = stalenessOf(mail) ?? ((await isOverCap(mail, recipient, now())) ? 'capped' : null);
  if (skip) return settleMail(id, { status: 'skipped', reason: t(`mail.skipped.${skip}`) });

  const site = await getPublishedSite();
  const write = mail.audience === 'client' ? writeToClient : writeToOwner;
  const content = write(mail, { site, zone: await getBusinessZone() });
  const { from, url } = settings.smtp;
  const result = await sendOverSmtp(url, {
    from: { name: from.name || site.name, address: from.address },
    to: { name: '', address: recipient },
    replyTo: ownerEmail ?? site.contactEmail ?? undefined,
    // The same on every try, so that a mailbox can drop the copy that a crash after sending would cause.
    messageId: `<${mail.messageId}@${from.address.split('@')[1]}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    subject: content.subject,
    icalEvent: content.invitation,
    ...render(content, site),
  });

  const attempt = { recipient, subject: content.subject };
  if (result.sent) return settleMail(id, { ...attempt, status: 'sent', sentAt: now() });
  log.warn({ mailId: id, attempts: mail.attempts, reason: result.reason }, 'A mail could not be sent');
  if (result.permanent) return settleMail(id, { ...attempt, status: 'failed', reason: result.reason });
  return retryMailLater(mail, result.reason, now());
}
