import type { ReactNode } from 'react';
import { COUNTRIES } from '@/lib/common/countries';
import { zoneName } from '@/lib/common/format';
import { COMMON_ZONES } from '@/lib/common/zones';
import places from '@/lib/i18n/es/places.json';

/** The usual zones, and `current` if it is another. */
export function ZoneOptions({
  current,
  nameOf = zoneName,
}: {
  current?: string | null;
  nameOf?: typeof zoneName;
}): ReactNode {
  return [...new Set([...COMMON_ZONES, ...(current ? [current] : [])])].map((zone) => (
    <option key={zone} value={zone}>
      {nameOf(zone)}
    </option>
  ));
}

export function CountryOptions(): ReactNode {
  return COUNTRIES.map(({ code, dial }) => (
    <option key={code} value={code}>
      {places.countries[code]} (+{dial})
    </option>
  ));
}
