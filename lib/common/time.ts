import { DateTime } from 'luxon';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Interval = { startsAt: Date; endsAt: Date };

/** An interval as a wall clock in some zone shows it: `YYYY-MM-DD` and `HH:MM`. */
export type WallInterval = { date: string; startTime: string; endTime: string };

export function after(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

export function dateIn(instant: Date, zone: string): string {
  return DateTime.fromJSDate(instant, { zone }).toFormat('yyyy-MM-dd');
}

function timeIn(instant: Date, zone: string): string {
  return DateTime.fromJSDate(instant, { zone }).toFormat('HH:mm');
}

export function toWall({ startsAt, endsAt }: Interval, zone: string): WallInterval {
  return { date: dateIn(startsAt, zone), startTime: timeIn(startsAt, zone), endTime: timeIn(endsAt, zone) };
}

/** Null when a clock change skips that time. A time that happens twice is its first occurrence. */
function instantOf(date: string, time: string, zone: string): Date | null {
  const local = DateTime.fromISO(`${date}T${time}`, { zone });
  if (!local.isValid || local.toFormat('HH:mm') !== time) return null;
  return new Date(Math.min(...local.getPossibleOffsets().map((reading) => reading.toMillis())));
}

export function fromWall({ date, startTime, endTime }: WallInterval, zone: string): Interval | null {
  const startsAt = instantOf(date, startTime, zone);
  const endsAt = instantOf(date, endTime, zone);
  return startsAt && endsAt ? { startsAt, endsAt } : null;
}

export function addToDate(date: string, amount: { days?: number; months?: number }): string {
  return DateTime.fromISO(date, { zone: 'utc' }).plus(amount).toFormat('yyyy-MM-dd');
}

/** From the start of the first day to the start of the day after the last. */
export function spanOfDays(firstDate: string, lastDate: string, zone: string): Interval {
  return {
    startsAt: DateTime.fromISO(firstDate, { zone }).toJSDate(),
    endsAt: DateTime.fromISO(addToDate(lastDate, { days: 1 }), { zone }).toJSDate(),
  };
}

/** 0 is Sunday. */
export function dayOfWeek(date: string): number {
  return DateTime.fromISO(date, { zone: 'utc' }).weekday % 7;
}
