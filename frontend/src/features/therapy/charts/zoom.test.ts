import { expect, test } from 'vitest';
import type { Graph } from '../../../api/go/series';
import { latest } from './zoom';

test('the end of a graph keeps each point in its slot and its phase', () => {
  const graph = {
    slots: [...'abcdef'].map((day) => ({ day })),
    phases: [0, 1, 4].map((from) => ({ from, label: `from ${from}` })),
    series: [
      {
        paths: [
          { from: 0, values: [1] },
          { from: 1, values: [2, 3, 4] },
          { from: 5, values: [6] },
        ],
      },
    ],
  } as Graph;
  expect(latest(graph, 4)).toEqual({
    slots: [...'cdef'].map((day) => ({ day })),
    phases: [
      { from: 0, label: 'from 1' },
      { from: 2, label: 'from 4' },
    ],
    series: [
      {
        paths: [
          { from: 0, values: [3, 4] },
          { from: 3, values: [6] },
        ],
      },
    ],
  });
  expect(latest(graph, 40)).toEqual(graph);
});
