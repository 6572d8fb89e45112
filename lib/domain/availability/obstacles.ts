import { overlapsAnyOf, widen } from '@/lib/common/intervals';
import { after, dateIn, type Interval, MINUTE } from '@/lib/common/time';
import type { BookingRules } from '@/lib/domain/booking-rules/schema';
import { type Obstacle, OBSTACLES } from './rules';

export type Busy = Interval & { kind: 'booked' | 'blocked' | 'meeting' | 'calendar' };

/** A slot, or a time with no slot and so no switch. */
export type Candidate = Interval & { isAvailable?: boolean };

type Agenda = { busy: Busy[]; rules: BookingRules; zone: string; now: Date };

/** The one judge of what can be booked: the list that visitors see and the booking itself both ask it. */
export function obstacleFinder({ busy, rules, zone, now }: Agenda): (candidate: Candidate) => Obstacle[] {
  const ofKind = (kind: Busy['kind']): Busy[] => busy.filter((item) => item.kind === kind);
  const isBooked = overlapsAnyOf(ofKind('booked'));
  const earliest = after(now, rules.minNoticeMinutes * MINUTE);
  const bookedOn = new Map<string, number>();
  for (const { startsAt } of rules.dailyCap === null ? [] : ofKind('booked')) {
    const day = dateIn(startsAt, zone);
    bookedOn.set(day, (bookedOn.get(day) ?? 0) + 1);
  }

  const applies: Record<Obstacle, (candidate: Candidate) => boolean> = {
    booked: isBooked,
    past: ({ startsAt }) => startsAt <= now,
    blocked: overlapsAnyOf(ofKind('blocked')),
    off: ({ isAvailable }) => isAvailable === false,
    meeting: overlapsAnyOf(ofKind('meeting')),
    calendar: overlapsAnyOf(ofKind('calendar')),
    notice: ({ startsAt }) => startsAt > now && startsAt < earliest,
    buffer: (candidate) => !isBooked(candidate) && isBooked(widen(candidate, rules.bufferMinutes * MINUTE)),
    dailyCap: ({ startsAt }) =>
      rules.dailyCap !== null && (bookedOn.get(dateIn(startsAt, zone)) ?? 0) >= rules.dailyCap,
  };
  return (candidate) => OBSTACLES.filter((obstacle) => applies[obstacle](candidate));
}
