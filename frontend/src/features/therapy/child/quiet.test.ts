import { expect, test } from 'vitest';
import { createQuietGate } from './quiet';

test('however long the mashing goes on, only its first key counts', () => {
  const afterPause = createQuietGate();
  const mashing = Array.from({ length: 100 }, (_, i) => afterPause(1000 + 200 * i));
  expect(mashing.filter(Boolean)).toHaveLength(1);
  expect(afterPause(30_000)).toBe(true);
});
