// Lays a prerequisite graph out in columns. A general graph library takes about a second at 300 concepts, and
// draws every long edge by itself; this takes milliseconds, and a concept's long edges share one lane.

export const nodeSize = { width: 148, height: 76 };
const columnGap = 40;
const rowGap = 20;
const pitch = nodeSize.width + columnGap;
const sweeps = 8;

export interface Vertex {
  id: string;
  after: string[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Edge {
  from: string;
  to: string;
  /** SVG paths, one for each column. Edges that share a lane share its pieces. */
  pieces: string[];
}

export interface Layout {
  /** The top left corner of each vertex. */
  places: Map<string, Point>;
  edges: Edge[];
  width: number;
  height: number;
}

/** A vertex, or the lane by which its edges cross a column. y is its middle. */
interface Slot {
  column: number;
  height: number;
  y: number;
  left: Slot[];
  right: Slot[];
}

export function layOut(vertices: Vertex[]): Layout {
  const linked = new Set(vertices.flatMap(({ id, after }) => (after.length > 0 ? [id, ...after] : [])));
  const { slots, routes, columns } = weave(vertices.filter(({ id }) => linked.has(id)));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const side = sweep % 2 === 0 ? 'left' : 'right';
    for (const column of side === 'left' ? columns : columns.toReversed())
      settle(column, (slot) => slot[side]);
  }
  for (const column of columns) settle(column, (slot) => [...slot.left, ...slot.right]);

  const all = columns.flat();
  const top = all.reduce((least, slot) => Math.min(least, slot.y - slot.height / 2), Infinity);
  for (const slot of all) slot.y -= top;
  const bottom = all.reduce((most, slot) => Math.max(most, slot.y + slot.height / 2 + 2 * rowGap), 0);

  const places = new Map(
    [...slots].map(([id, { column, y }]) => [id, { x: column * pitch, y: y - nodeSize.height / 2 }]),
  );
  const loose = vertices.filter(({ id }) => !linked.has(id));
  const across = Math.max(columns.length, Math.ceil(Math.sqrt(loose.length / 2)));
  loose.forEach(({ id }, i) => {
    places.set(id, {
      x: (i % across) * pitch,
      y: bottom + Math.floor(i / across) * (nodeSize.height + rowGap),
    });
  });

  const corners = [...places.values()];
  return {
    places,
    edges: routes.map(({ from, to, through }) => ({ from, to, pieces: piecesThrough(through) })),
    width: corners.reduce((most, { x }) => Math.max(most, x + nodeSize.width), 0),
    height: corners.reduce((most, { y }) => Math.max(most, y + nodeSize.height), 0),
  };
}

/** Puts each vertex one column after its latest prerequisite. Folded sections can form a cycle, which is cut. */
function columnsOf(vertices: Vertex[]): Map<string, number> {
  const after = new Map(vertices.map((vertex) => [vertex.id, vertex.after]));
  const columns = new Map<string, number>();
  const entered = new Set<string>();
  const pending = vertices.map(({ id }) => id).reverse();
  for (let id = pending.at(-1); id !== undefined; id = pending.at(-1)) {
    const earlier = after.get(id) ?? [];
    if (entered.has(id)) {
      pending.pop();
      if (!columns.has(id))
        columns.set(id, Math.max(-1, ...earlier.map((each) => columns.get(each) ?? -1)) + 1);
    } else {
      entered.add(id);
      pending.push(...earlier.filter((each) => !entered.has(each)));
    }
  }
  return columns;
}

function weave(vertices: Vertex[]) {
  const columns: Slot[][] = [];
  function place(column: number, height: number): Slot {
    columns[column] ??= [];
    const peers = columns[column];
    const slot = { column, height, y: peers.length * nodeSize.height, left: [], right: [] };
    peers.push(slot);
    return slot;
  }
  function join(left: Slot, right: Slot): Slot {
    left.right.push(right);
    right.left.push(left);
    return right;
  }

  const slots = new Map([...columnsOf(vertices)].map(([id, column]) => [id, place(column, nodeSize.height)]));
  const lanes = new Map<Slot, Slot>();
  const routes: { from: string; to: string; through: Slot[] }[] = [];
  for (const { id: to, after } of vertices) {
    for (const from of after) {
      const end = slots.get(to);
      let at = slots.get(from);
      if (!at || !end || at.column >= end.column) continue;
      const through = [at];
      while (at.column + 1 < end.column) {
        const lane: Slot = lanes.get(at) ?? join(at, place(at.column + 1, 0));
        lanes.set(at, lane);
        through.push(lane);
        at = lane;
      }
      routes.push({ from, to, through: [...through, join(at, end)] });
    }
  }
  return { slots, routes, columns };
}

/** Moves a column's slots as near to their neighbours as they can be without touching. */
function settle(column: Slot[], neighbours: (slot: Slot) => Slot[]) {
  for (const slot of column) {
    const near = neighbours(slot);
    if (near.length > 0) slot.y = near.reduce((sum, { y }) => sum + y, 0) / near.length;
  }
  column.sort((a, b) => a.y - b.y);

  // Slots that collide move as one run, centred on where its members want to be.
  const runs: { size: number; wish: number }[] = [];
  let stacked = 0;
  for (const slot of column) {
    const offset = stacked + slot.height / 2;
    stacked += slot.height + rowGap;
    const run = { size: 1, wish: slot.y - offset };
    slot.y = offset;
    for (let last = runs.at(-1); last && last.wish / last.size > run.wish / run.size; last = runs.at(-1)) {
      runs.pop();
      run.size += last.size;
      run.wish += last.wish;
    }
    runs.push(run);
  }
  let first = 0;
  for (const { size, wish } of runs) {
    for (const slot of column.slice(first, first + size)) slot.y += wish / size;
    first += size;
  }
}

function piecesThrough(slots: Slot[]): string[] {
  return slots.flatMap(({ column, y, height }, i) => {
    const x = column * pitch;
    const before = slots[i - 1];
    const bend = x - columnGap / 2;
    return before
      ? `M${x - columnGap} ${before.y}C${bend} ${before.y} ${bend} ${y} ${x} ${y}h${height ? 0 : nodeSize.width}`
      : [];
  });
}
