'use client';

import type { ReactElement } from 'react';
import { When } from '@/components/booking/when';
import { useBrowserZone } from '@/lib/client/browser';

export function MeetingTime(interval: { startsAt: string; endsAt: string }): ReactElement {
  return <When interval={interval} clientZone={useBrowserZone()} />;
}
