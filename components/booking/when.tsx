import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useBusinessZone } from '@/lib/client/business-zone';
import {
  businessZoneName,
  capitalize,
  differingZone,
  formatDay,
  formatLongDate,
  formatTimeRange,
  isSameDay,
  zoneName,
} from '@/lib/common/format';

type Props = { interval: { startsAt: string; endsAt: string }; clientZone: string | null };

/** A date and its times, in the business's zone and, where it differs, the client's. */
export function When({ interval, clientZone }: Props): ReactElement {
  const t = useTranslations('booking.when');
  const zone = useBusinessZone();
  const { startsAt } = interval;
  const other = differingZone(startsAt, zone, clientZone);
  return (
    <span className="block leading-relaxed">
      <span className="block font-semibold">{capitalize(formatLongDate(startsAt, zone))}</span>
      <span className="block">
        {t('inPlace', { times: formatTimeRange(interval, zone), place: businessZoneName(zone) })}
      </span>
      {other && (
        <span className="block">
          {t(isSameDay(startsAt, zone, other) ? 'inPlace' : 'otherDay', {
            times: formatTimeRange(interval, other),
            day: formatDay(startsAt, other),
            place: zoneName(other),
          })}
        </span>
      )}
    </span>
  );
}
