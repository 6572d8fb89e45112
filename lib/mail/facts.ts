import {
  businessZoneName,
  capitalize,
  differingZone,
  formatLongDate,
  formatMoney,
  formatTime,
  zoneName,
} from '@/lib/common/format';
import type { MoneyData } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import type { MailContent } from './content';

function inZone(instant: string, zone: string, place: string): string {
  const date = capitalize(formatLongDate(instant, zone));
  return t('mail.when', { date, time: formatTime(instant, zone), place });
}

/** The business's time and, where it differs, the client's. The reader's own comes first. */
export function whenLines(
  instant: string,
  zone: string,
  clientZone: string | null,
  reader: 'client' | 'owner',
): string[] {
  const business = inZone(instant, zone, businessZoneName(zone));
  const other = differingZone(instant, zone, clientZone);
  if (!other) return [business];
  const client = inZone(instant, other, zoneName(other));
  return reader === 'client' ? [client, business] : [business, client];
}

export function moneyFacts({ packageName, amountCents }: MoneyData): MailContent['facts'] {
  return [
    ...(packageName ? [{ label: t('mail.labels.programme'), lines: [packageName] }] : []),
    { label: t('mail.labels.amount'), lines: [formatMoney(amountCents)] },
  ];
}
