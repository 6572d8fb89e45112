// A wall time is kept as the milliseconds of that same reading in UTC, so that days can be added to it safely.
import ICAL from 'ical.js';
import { IANAZone } from 'luxon';
import { findIana } from 'windows-iana';
import { DAY, MINUTE } from '@/lib/common/time';

/** Turns a wall time of some zone into an instant. */
export type Clock = (wall: number) => number;

export const UTC: Clock = (wall) => wall;

export function toIcalTime(wall: number, isDate = false): ICAL.Time {
  const text = new Date(wall).toISOString();
  return isDate ? ICAL.Time.fromDateString(text.slice(0, 10)) : ICAL.Time.fromDateTimeString(text.slice(0, 19));
}

/** As RFC 5545 says, a time that happens twice is the first, and one that is skipped keeps the offset before. */
export function ianaClock(name: string): Clock {
  const zone = IANAZone.create(name);
  const offsets = new Map<number, number>();
  const offsetOn = (day: number): number => {
    if (!offsets.has(day)) offsets.set(day, zone.offset(day * DAY) * MINUTE);
    return offsets.get(day) as number;
  };
  return (wall) => {
    const day = Math.floor(wall / DAY);
    const [before, later] = [offsetOn(day - 1), offsetOn(day + 2)];
    if (before === later) return wall - before;
    return wall - ([before, later].find((offset) => zone.offset(wall - offset) * MINUTE === offset) ?? before);
  };
}

function definedClocks(sources: string[]): Map<string, Clock> {
  const clocks = new Map<string, Clock>();
  for (const source of sources) {
    try {
      const component = ICAL.Component.fromString(source);
      const zone = new ICAL.Timezone(component);
      if (component.getAllSubcomponents().length === 0) continue;
      clocks.set(zone.tzid, (wall) => wall - zone.utcOffset(toIcalTime(wall)) * 1000);
    } catch {
      // Its name may still be known; if not, its events count as unreadable.
    }
  }
  return clocks;
}

/** Also at the end of a path, as in `/mozilla.org/20070129_1/Europe/Madrid`. */
function ianaNameIn(id: string): string | undefined {
  const parts = id.split('/');
  return parts.map((_, index) => parts.slice(index).join('/')).find((name) => IANAZone.isValidZone(name));
}

/** Such as `(UTC+01:00) Bruselas, Copenhague, Madrid, París`. */
function fixedClock(id: string): Clock | undefined {
  const [, sign, hours, minutes = 0] = /^\(?(?:UTC|GMT) ?([+-])(\d\d?)[:.]?(\d\d)?/.exec(id) ?? [];
  const offset = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
  return sign ? (wall): number => wall - offset : undefined;
}

/** Finds a TZID among the IANA's names, the file's own definitions and Windows's names, in that order. */
export function clockFinder(zoneSources: string[]): (id: string) => Clock | undefined {
  const defined = definedClocks(zoneSources);
  const found = new Map<string, Clock | undefined>();
  const find = (id: string): Clock | undefined => {
    // A bare abbreviation such as EST is an IANA name too, but without summer time: the file knows better.
    const name = id.includes('/') || !defined.has(id) ? ianaNameIn(id) : undefined;
    if (name) return ianaClock(name);
    const [windows] = findIana(id);
    return defined.get(id) ?? (windows ? ianaClock(windows) : fixedClock(id));
  };
  return (id) => {
    if (!found.has(id)) found.set(id, find(id.replaceAll('\\', '')));
    return found.get(id);
  };
}
