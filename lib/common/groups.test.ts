import { inGroups } from './groups';

test('a first call goes at once, those that wait go together up to the limit, and a refusal is only its own', async () => {
  const groups: number[][] = [];
  const double = inGroups(3, (numbers: number[]) => {
    groups.push(numbers);
    return numbers.map(async (number) => (number === 3 ? Promise.reject(new Error('refused')) : number * 2));
  });

  const outcomes = await Promise.all([1, 2, 3, 4, 5].map((number) => double(number).catch((error) => error.message)));
  expect(outcomes).toEqual([2, 4, 'refused', 8, 10]);
  expect(await double(6)).toBe(12);
  expect(groups).toEqual([[1], [2, 3, 4], [5], [6]]);
});
