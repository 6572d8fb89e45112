import { startTransition, useEffect, useState } from 'react';

type Browser = { zone: string | null };

/** Set once the page has hydrated, so that what mounts later starts with it. */
let known: Browser | undefined;

function readBrowser(): Browser {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // A browser that cannot tell reports nothing, an offset, or a name that is not a zone.
  return { zone: /^[A-Za-z]/.test(timeZone ?? '') && timeZone !== 'Etc/Unknown' ? timeZone : null };
}

/**
 * Undefined in the server's HTML. Reading the zone is slow the first time, so it gets a task of its own, and the
 * render that follows is one that the browser can interrupt. Together with hydration they would freeze a phone.
 */
function useBrowser(): Browser | undefined {
  const [browser, setBrowser] = useState(known);
  useEffect(() => {
    if (browser) return;
    const timer = setTimeout(() => startTransition(() => setBrowser((known ??= readBrowser()))));
    return (): void => clearTimeout(timer);
  }, [browser]);
  return browser;
}

/** A form stays disabled until then, since its handler is not there yet. */
export function useHydrated(): boolean {
  return useBrowser() !== undefined;
}

export function useBrowserZone(): string | null {
  return useBrowser()?.zone ?? null;
}
