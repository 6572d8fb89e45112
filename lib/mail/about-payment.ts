import { firstSessionPath } from '@/lib/common/addresses';
import type { OwedMail } from '@/lib/domain/mail/queries';
import type { MailContent } from '@/lib/domain/mail/schema';
import type { ClientNotice } from '@/lib/events/notices';
import type { MoneyData } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import { absoluteUrl } from '@/lib/platform/runtime';
import type { Sender } from './content';
import { greeting, moneyFacts } from './facts';

export function aboutPayment(mail: OwedMail, { site }: Sender): MailContent {
  const type = mail.template as Extract<ClientNotice, `payment.${string}`>;
  const data = mail.data as MoneyData;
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
