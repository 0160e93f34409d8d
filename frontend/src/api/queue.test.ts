import { expect, test } from 'vitest';
import { createQueue } from './queue';

test('writes finish in the order made, and a failure holds nothing up', async () => {
  const stored: number[] = [];
  const write = createQueue()(async (n: number) => {
    for (let turn = n; turn < 10; turn++) await Promise.resolve(); // so that, unqueued, the last would finish first
    if (n === 2) throw new Error('refused');
    stored.push(n);
  });
  const results = await Promise.allSettled([0, 1, 2, 3, 4].map((n) => write(n)));
  expect(stored).toEqual([0, 1, 3, 4]);
  expect(results[2]?.status).toBe('rejected');
});
