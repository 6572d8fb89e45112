import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => undefined;

/** False in the server's HTML. A form stays disabled until then, since its handler is not there yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

let zone: string | null | undefined;

function browserZone(): string | null {
  if (zone === undefined) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    // A browser that cannot tell reports nothing, an offset, or a name that is not a zone.
    zone = /^[A-Za-z]/.test(timeZone ?? '') && timeZone !== 'Etc/Unknown' ? timeZone : null;
  }
  return zone;
}

export function useBrowserZone(): string | null {
  return useSyncExternalStore(never, browserZone, () => null);
}
