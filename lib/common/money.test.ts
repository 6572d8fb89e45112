import fc from 'fast-check';
import { formatMoney } from './format';
import { centsToDollars, dollarsToCents } from './money';

test('any amount keeps its cents through dollars and through its written form', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 99_999_999 }), (cents) => {
      expect(dollarsToCents(centsToDollars(cents))).toBe(cents);
      expect(Number(formatMoney(cents, true).replace(/\D/g, ''))).toBe(cents);
    }),
  );
});

test('a fraction of a cent is not an amount', () => {
  expect(dollarsToCents(997.001)).toBeNull();
});

test('prices read USD, with cents only when there are some', () => {
  expect([formatMoney(199_700), formatMoney(49_850)]).toEqual(['$1,997 USD', '$498.50 USD']);
});
