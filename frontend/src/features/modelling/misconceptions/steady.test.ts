import { expect, test } from 'vitest';
import { steady } from './steady';

test('a list keeps its first order, and an item that comes back takes its old place', () => {
  const hold = steady(
    (item: string) => item.toLowerCase(),
    (item) => item !== 'D',
  );
  expect(hold(['D', 'a', 'b'])).toEqual(['a', 'b', 'D']);
  expect(hold(['c', 'd', 'B'])).toEqual(['b', 'c', 'd']);
  expect(hold(['d', 'c', 'b', 'a'])).toEqual(['a', 'b', 'c', 'd']);
});
