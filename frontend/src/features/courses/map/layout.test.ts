import { expect, test } from 'vitest';
import { layOut, nodeSize, type Vertex } from './layout';
import { neighbour } from './tiles';

function randomGraph(size: number, seed: number): Vertex[] {
  const next = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const vertices = Array.from({ length: size }, (_, i) => ({
    id: `v${i}`,
    after: [...new Set(Array.from({ length: i && next(4) }, () => `v${next(i)}`))],
  }));
  return seed % 2 ? vertices.reverse() : vertices;
}

test.each([1, 2, 3, 4])('prerequisites lie to the left, and nothing overlaps (seed %i)', (seed) => {
  const vertices = randomGraph(300, seed);
  const { places, edges, width, height } = layOut(vertices);
  expect(edges).toHaveLength(vertices.flatMap(({ after }) => after).length);
  expect(edges.filter(({ from, to }) => places.get(from)!.x >= places.get(to)!.x)).toEqual([]);

  const corners = [...places.values()];
  type Corner = (typeof corners)[number];
  const overlaps = (a: Corner, b: Corner) => a !== b && a.x === b.x && Math.abs(a.y - b.y) < nodeSize.height;
  expect(corners).toHaveLength(300);
  expect(corners.filter((a) => corners.some((b) => overlaps(a, b)))).toEqual([]);
  expect(corners.filter(({ x, y }) => !(x >= 0 && y >= -1e-6 && x < width && y < height))).toEqual([]);
});

test('folded sections that depend on each other are still drawn', () => {
  const { places } = layOut([
    { id: 'a', after: ['b'] },
    { id: 'b', after: ['a'] },
  ]);
  expect(places.get('a')!.x).not.toBe(places.get('b')!.x);
});

test('a chain of 5,000 fits, and unrelated concepts make a grid', () => {
  const chain = Array.from({ length: 5000 }, (_, i) => ({ id: `v${i}`, after: i ? [`v${i - 1}`] : [] }));
  expect(layOut(chain.reverse()).height).toBe(nodeSize.height);
  const { width, height } = layOut(chain.slice(0, 100).map(({ id }) => ({ id, after: [] })));
  expect(Math.max(width / height, height / width)).toBeLessThan(2);
});

test('the arrow keys reach every concept', () => {
  const { places } = layOut(randomGraph(80, 9));
  const reached = new Set(['v0']);
  for (const id of reached) {
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'])
      reached.add(neighbour(places, id, key) ?? id);
  }
  expect(reached.size).toBe(80);
});
