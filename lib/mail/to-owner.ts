// These name the person and link to the back office; what the visitor wrote is read there.
import { leadPath } from '@/lib/common/addresses';
import { shortName } from '@/lib/common/text';
import type { OwedMail } from '@/lib/domain/mail/commands';
import type { OwnerNotice } from '@/lib/events/notices';
import type { Happening } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import { absoluteUrl } from '@/lib/platform/runtime';
import type { MailContent, Sender } from './content';
import { moneyFacts, whenLines } from './facts';

function factsOf({ data }: Happening<OwnerNotice>, zone: string): MailContent['facts'] {
  if ('amountCents' in data) return moneyFacts(data);
  if ('service' in data) {
    return [{ label: t('mail.labels.service'), lines: [t(`common.services.${data.service as 'other'}`)] }];
  }
  const when = { label: t('mail.labels.when'), lines: whenLines(data.startsAt, zone, data.timeZone, 'owner') };
  if (!('previousStartsAt' in data)) return [when];
  return [when, { label: t('mail.labels.before'), lines: whenLines(data.previousStartsAt, zone, null, 'owner') }];
}

export function writeToOwner(mail: OwedMail, { zone }: Sender): MailContent {
  const event = { type: mail.template, data: mail.data } as Happening<OwnerNotice>;
  const key = event.type === 'lead.enquired' && !event.data.isNew ? 'lead.enquiredAgain' : event.type;
  const subject = t(`mail.owner.${key}.subject`, {
    name: shortName(event.data.name ?? '', 2) || t('mail.owner.someone'),
  });
  return {
    subject,
    heading: subject,
    paragraphs: [t(`mail.owner.${key}.text`)],
    facts: factsOf(event, zone),
    button: {
      label: t('mail.owner.button'),
      url: absoluteUrl(mail.leadId ? leadPath(mail.leadId) : '/dashboard'),
    },
  };
}
