import { useState } from 'react';
import { useBrowserZone } from '@/lib/client/browser';
import { countryOfZone } from '@/lib/common/countries';

export type PhoneCountry = { code: string; choose: (code: string) => void };

/** The browser's country until the visitor picks another. Empty means that the number carries its own prefix. */
export function usePhoneCountry(initial?: string): PhoneCountry {
  const zone = useBrowserZone();
  const [chosen, choose] = useState(initial);
  return { code: chosen ?? countryOfZone(zone) ?? '', choose };
}
