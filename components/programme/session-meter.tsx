import type { ReactElement } from 'react';
import { cn } from '@/components/ui/cn';

type Props = { sessionsTotal: number; sessionsLeft: number; sessionsBooked: number; className?: string };

/** Held, booked and left, as a bar. The text beside it says the same. */
export function SessionMeter({ sessionsTotal, sessionsLeft, sessionsBooked, className }: Props): ReactElement {
  const width = (count: number): string => `${(100 * count) / (sessionsTotal || 1)}%`;
  return (
    <span aria-hidden className={cn('flex h-1.5 overflow-hidden rounded-full bg-ink/10', className)}>
      <span className="bg-brand" style={{ width: width(sessionsTotal - sessionsLeft - sessionsBooked) }} />
      <span className="bg-brand/40" style={{ width: width(sessionsBooked) }} />
    </span>
  );
}
