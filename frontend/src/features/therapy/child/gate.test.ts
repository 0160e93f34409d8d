import { expect, test } from 'vitest';
import { digitOf, newSum, waitAfter } from './gate';

test('the answer has four digits, and is not on the screen', () => {
  expect(newSum(() => 0)).toEqual({ text: '600 + 611', answer: '1211' });
  expect(newSum(() => 0.999)).toEqual({ text: '900 + 999', answer: '1899' });
});

test('wrong tries cost more, up to ten seconds', () => {
  expect([1, 2, 3, 4, 2000].map(waitAfter)).toEqual([2, 4, 8, 10, 10]);
});

test('digits work on any keyboard', () => {
  expect(digitOf({ key: 'é', code: 'Digit2' })).toBe('2');
  expect(digitOf({ key: 'End', code: 'Numpad1' })).toBe('1');
  expect(digitOf({ key: 'a', code: 'KeyA' })).toBeUndefined();
});
