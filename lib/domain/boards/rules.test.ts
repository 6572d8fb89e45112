import fc from 'fast-check';
import { isAppError } from '@/lib/common/errors';
import { addToDate, daysBetween, isDay } from '@/lib/common/days';
import { placeBefore, PRIORITIES, shiftDates, withDates } from './rules';
import { readValues, writeValues } from './values';

const day = fc.integer({ min: 0, max: 36_500 }).map((days) => addToDate('2000-01-01', { days }));
const dates = fc
  .tuple(fc.option(day), fc.option(day))
  .map(([a, b]) => (a && b && a > b ? { startDate: b, dueDate: a } : { startDate: a, dueDate: b }));

test('no drag leaves a start after its due date, or a day outside the accepted years', () => {
  fc.assert(
    fc.property(
      dates,
      fc.constantFrom('whole', 'start', 'end'),
      fc.integer({ min: -900, max: 900 }),
      day,
      (before, part, days, dueDate) => {
        for (const after of [shiftDates(before, part, days), withDates(before, { dueDate })]) {
          const given = [after.startDate, after.dueDate].filter((value) => value !== null);
          expect(given.every(isDay)).toBe(true);
          expect(given).toEqual([...given].sort());
        }
      },
    ),
  );
});

test('a bar keeps its length when it is moved across a change of clocks', () => {
  const moved = shiftDates({ startDate: '2027-03-10', dueDate: '2027-03-13' }, 'whole', 17);
  expect(moved).toEqual({ startDate: '2027-03-27', dueDate: '2027-03-30' });
  expect(daysBetween(moved.startDate!, moved.dueDate!)).toBe(3);
});

test('a move keeps every row, and the order of the others', () => {
  fc.assert(
    fc.property(fc.nat(5), fc.option(fc.nat(6)), (id, beforeId) => {
      const ids = placeBefore(
        [0, 1, 2, 3, 4, 5].map((id) => ({ id })),
        id,
        beforeId,
      ).map((row) => row.id);
      expect(ids.filter((other) => other !== id)).toEqual([0, 1, 2, 3, 4, 5].filter((other) => other !== id));
      if (beforeId !== id) expect(ids[ids.indexOf(id) + 1] ?? 6).toBe(beforeId ?? 6);
    }),
  );
});

test('`values` reads back as it was written, and any other text is read or refused', () => {
  const text = fc.option(fc.string({ minLength: 1, unit: 'grapheme' }));
  const fields = fc.record({
    status: text,
    assignee: text,
    dueDate: fc.option(day),
    priority: fc.option(fc.constantFrom(...PRIORITIES)),
  });
  fc.assert(fc.property(fields, (typed) => void expect(readValues(writeValues(typed, {})).fields).toEqual(typed)));
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (json) => {
      try {
        readValues(json);
      } catch (error) {
        expect(isAppError(error) && error.code).toBe('invalid');
      }
    }),
  );
});
