'use client';

import { useEffect } from 'react';
import { recall, remember } from '@/lib/client/tab-memory';

/** Notes where the visit came from, in the tab alone. It leaves the browser only with a form that the visitor sends. */
export function RememberOrigin(): null {
  useEffect(() => {
    if (recall('origin')) return;
    const { origin, pathname, search } = window.location;
    const query = new URLSearchParams(search);
    const tags = ['Source', 'Medium', 'Campaign', 'Term', 'Content'].map((tag) => [
      `utm${tag}`,
      query.get(`utm_${tag.toLowerCase()}`) ?? undefined,
    ]);
    const referrer = document.referrer.startsWith(`${origin}/`) ? '' : document.referrer;
    remember('origin', { referrer, landingPage: pathname, ...Object.fromEntries(tags) });
  }, []);
  return null;
}
