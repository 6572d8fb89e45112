import { useTimeZone } from 'next-intl';

export function useBusinessZone(): string {
  const zone = useTimeZone();
  if (!zone) throw new Error('useBusinessZone needs <Providers>');
  return zone;
}
