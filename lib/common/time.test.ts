import fc from 'fast-check';
import { differingZone, formatTime } from './format';
import { addToDate } from './days';
import { dateIn, fromWall, spanOfDays, toWall } from './time';

const MIAMI = 'America/New_York';
const zones = fc.constantFrom(
  MIAMI,
  'Europe/Madrid',
  'America/Santiago',
  'America/Havana',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
);
const instants = fc.date({ min: new Date('2026-01-01'), max: new Date('2030-01-01'), noInvalidDate: true });

test('03:30Z on 1 February is still January in Miami', () => {
  expect(dateIn(new Date('2027-02-01T03:30:00Z'), MIAMI)).toBe('2027-01-31');
});

test('1 and 2 March are exactly those two Miami days', () => {
  expect(spanOfDays({ startDate: '2027-03-01', endDate: '2027-03-02' }, MIAMI)).toEqual({
    startsAt: new Date('2027-03-01T05:00:00Z'),
    endsAt: new Date('2027-03-03T05:00:00Z'),
  });
});

test('a skipped time does not exist, and a repeated one is its first occurrence', () => {
  expect(fromWall({ date: '2027-03-14', startTime: '02:30', endTime: '04:00' }, MIAMI)).toBeNull();
  expect(fromWall({ date: '2027-11-07', startTime: '01:30', endTime: '03:00' }, MIAMI)?.startsAt).toEqual(
    new Date('2027-11-07T05:30:00Z'),
  );
});

test('an instant lies within its own day, which ends where the next begins', () => {
  fc.assert(
    fc.property(instants, zones, (instant, zone) => {
      const day = dateIn(instant, zone);
      const next = addToDate(day, { days: 1 });
      const { startsAt, endsAt } = spanOfDays({ startDate: day, endDate: day }, zone);
      expect(startsAt <= instant && instant < endsAt).toBe(true);
      expect(spanOfDays({ startDate: next, endDate: next }, zone).startsAt).toEqual(endsAt);
    }),
  );
});

test('wall times survive the round trip, and the browser would write the same', () => {
  fc.assert(
    fc.property(instants, zones, (instant, zone) => {
      const wall = toWall({ startsAt: instant, endsAt: instant }, zone);
      expect(toWall(fromWall(wall, zone)!, zone)).toEqual(wall);
      expect(formatTime(instant, zone)).toBe(wall.startTime);
    }),
  );
});

test("the visitor's zone is shown only while its clock differs", () => {
  expect(differingZone('2027-01-12T14:00:00Z', MIAMI, 'America/Bogota')).toBeNull();
  expect(differingZone('2027-06-15T13:00:00Z', MIAMI, 'America/Bogota')).toBe('America/Bogota');
});
