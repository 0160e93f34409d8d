import { SvelteMap } from 'svelte/reactivity';
import { Outcome } from '../../../api';
import type { Grid, Mark } from '../../../api/go/homework';
import { daysAgo } from '../../../ui/day';
import { guardUnsaved } from '../../../ui/unsaved.svelte';
import { aidOf, unmarked, type Aid } from './marks';

/** The marks being typed for one worksheet. */
export class Marking {
  marks = $state<Mark[]>([]);
  aid = $state<Aid>();
  day = $state(daysAgo(0));
  /** The row that the next key marks. It is past the last when all have been. */
  at = $state(0);
  readonly #opened: string;

  constructor({ rows }: Grid) {
    const saved = rows.map(({ mark }) => mark);
    this.aid = aidOf(saved);
    this.marks = saved.map((mark) => ({ ...mark, helped: mark.helped && this.aid !== 'helped' }));
    this.at = Math.max(
      0,
      saved.findIndex((mark) => !mark.outcome),
    );
    this.#opened = JSON.stringify(this.rows);
  }

  get rows(): Mark[] {
    return this.marks.map((mark) =>
      mark.outcome ? { ...mark, helped: mark.helped || this.aid === 'helped' } : unmarked,
    );
  }

  get made() {
    return this.marks.filter((mark) => mark.outcome).length;
  }

  get right() {
    return this.marks.filter((mark) => mark.outcome === Outcome.Correct).length;
  }

  get changed() {
    return JSON.stringify(this.rows) !== this.#opened;
  }

  put(mark: Mark, row = this.at) {
    this.marks[row] = mark;
    this.at = row + 1;
  }

  move(by: number) {
    this.at = Math.max(0, Math.min(this.marks.length - 1, this.at + by));
  }

  /** Clears this row, or the one before if it is clear already. */
  back() {
    if (!this.marks[this.at]?.outcome) this.move(-1);
    this.marks[this.at] = unmarked;
  }
}

const begun = new SvelteMap<string, Marking>();

guardUnsaved('the marks on a worksheet', () => [...begun.values()].some((marking) => marking.changed));

/** Returns the marks that were typed for a worksheet and left unsaved, or else its saved ones. */
export function markingOf(grid: Grid): Marking {
  const left = begun.get(grid.code);
  const marking = left?.changed ? left : new Marking(grid);
  begun.set(grid.code, marking);
  return marking;
}

export const putAway = (code: string) => begun.delete(code);
