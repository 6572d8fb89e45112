'use client';

import { useEffect } from 'react';

const PAUSE_MS = 40;

/** The sections below the fold are left out of the first paint. This lays them out afterwards, one to a task. */
export function LayOutRest(): null {
  useEffect(() => {
    const timers = [...document.querySelectorAll<HTMLElement>('.below-fold > *')].map((section, index) =>
      setTimeout(() => section.style.setProperty('content-visibility', 'visible'), (index + 1) * PAUSE_MS),
    );
    return (): void => timers.forEach(clearTimeout);
  }, []);
  return null;
}
