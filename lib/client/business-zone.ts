import { useTimeZone } from 'next-intl';
import { useState } from 'react';
import { toInputValues } from '@/lib/common/format';

/** In the business zone, by the browser's clock, which is trusted only in the back office. */
export function useToday(): string {
  const zone = useBusinessZone();
  return useState(() => toInputValues(new Date(), zone).date)[0];
}

export function useBusinessZone(): string {
  const zone = useTimeZone();
  if (!zone) throw new Error('useBusinessZone needs <Providers>');
  return zone;
}
