'use client';

import { useEffect } from 'react';

const PAUSE_MS = 40;

/** The sections below the fold are left out of the first load. The first scroll lays them out, one to a task. */
export function LayOutRest(): null {
  useEffect(() => {
    let timers: number[] = [];
    const layOut = (): void => {
      timers = [...document.querySelectorAll<HTMLElement>('.below-fold > *')].map((section, index) =>
        window.setTimeout(() => section.toggleAttribute('data-laid-out', true), index * PAUSE_MS),
      );
    };
    window.addEventListener('scroll', layOut, { once: true, passive: true });
    return (): void => {
      window.removeEventListener('scroll', layOut);
      timers.forEach(clearTimeout);
    };
  }, []);
  return null;
}
