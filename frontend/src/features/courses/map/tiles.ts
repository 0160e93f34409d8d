import { Phase } from '../../../api/go/program';
import { Status, type Concept, type CourseMap } from '../../../api/types';
import { count } from '../../../ui/text';
import { nodeSize, type Point, type Vertex } from './layout';

/** What the map draws in one place: a concept, or a whole section folded up. */
export type Tile = Vertex & { name: string; concepts: Concept[] } & (
    { concept: Concept } | { section: string }
  );

export function tilesOf({ nodes, sections }: CourseMap, folded: ReadonlySet<string>): Tile[] {
  const tileId = new Map(
    nodes.map(({ concept, section }) => [
      concept.id,
      folded.has(section) ? `section ${section}` : `concept ${concept.id}`,
    ]),
  );
  const tiles = new Map<string, Tile>();
  for (const { concept, section, prerequisites } of nodes) {
    const id = tileId.get(concept.id) ?? '';
    const tile: Tile = tiles.get(id) ?? {
      id,
      after: [],
      concepts: [],
      ...(folded.has(section)
        ? { section, name: sections.find((each) => each.id === section)?.name ?? section }
        : { concept, name: concept.name }),
    };
    tiles.set(id, tile);
    tile.concepts.push(concept);
    for (const prerequisite of prerequisites) {
      const earlier = tileId.get(prerequisite);
      if (earlier && earlier !== id && !tile.after.includes(earlier)) tile.after.push(earlier);
    }
  }
  return [...tiles.values()];
}

export const masteredIn = (concepts: Concept[]) =>
  concepts.filter(({ status }) => status === Status.Mastered).length;

/** What a concept has to be taught with. Only a therapy target has a phase. */
export function contentOf({ problems, phase }: Concept) {
  if (problems) return count(problems, 'problem');
  return Object.values(Phase).includes(phase) ? 'Therapy target' : 'No problems';
}

const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest tile in an arrow key's direction. Sideways is the next column, so every tile can be reached. */
export function neighbour(places: Map<string, Point>, from: string, key: string): string | undefined {
  const [start, direction] = [places.get(from), directions[key]];
  if (!start || !direction) return undefined;
  let best: { id: string; cost: number } | undefined;
  for (const [id, { x, y }] of places) {
    const [dx, dy] = [x - start.x, y - start.y];
    const cost = (Math.abs(dx) / nodeSize.width) * 1e6 + Math.abs(dy);
    if (dx * direction.x + dy * direction.y > 0 && (!best || cost < best.cost)) best = { id, cost };
  }
  return best?.id;
}
