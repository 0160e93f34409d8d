import { newToken, type Key } from '../../../api';
import type { Group, Row, Sheet } from '../../../api/go/backfill';
import { toasts } from '../../../ui/toasts.svelte';
import { guardUnsaved } from '../../../ui/unsaved.svelte';

/** A row as it is being typed. An empty box is null. */
export interface Line extends Omit<Row, 'correct' | 'prompted' | 'total'> {
  tallied: boolean;
  correct: number | null;
  prompted: number | null;
  total: number | null;
}

/** A behaviour's total as it is being typed. */
interface Boxes {
  minutes?: number | null;
  amount?: number | null;
}

const unfilled = () => ({ marks: [], correct: null, prompted: null, total: null, prompt: '' });

function rowOf({
  course,
  concept,
  kind,
  written,
  tallied,
  marks,
  correct,
  prompted,
  total,
  prompt,
}: Line): Row {
  const blank = { course, concept, kind, written, marks: [], correct: 0, prompted: 0, total: 0, prompt: '' };
  if (!tallied) return { ...blank, marks: [...marks] };
  return { ...blank, correct: correct ?? 0, prompted: prompted ?? 0, total: total ?? 0, prompt };
}

export const isFilled = (line: Line) =>
  line.marks.length > 0 || (line.correct ?? line.prompted ?? line.total) !== null;

/** Finds what a row is about. */
export function locate(groups: Group[], { course, concept }: Key) {
  for (const group of groups) {
    const target = group.course === course && group.targets.find(({ id }) => id === concept);
    if (target) return { group, target };
  }
  return undefined;
}

/** A sheet that is not yet saved. */
export class Draft {
  day = $state('');
  time = $state('');
  instructor = $state('');
  replaces = $state('');
  lines = $state<Line[]>([]);
  /** By behaviour. */
  totals = $state<Record<string, Boxes>>({});
  /** The sheet that is being corrected, as it was. */
  original: Sheet | undefined;
  #token = newToken();

  /** Whether it is work from school, and not a data sheet. */
  readonly school: boolean;

  constructor(school: boolean) {
    this.school = school;
  }

  get filled() {
    return this.lines.some(isFilled) || Object.keys(this.totals).some((id) => this.hasTotal(id));
  }

  get sheet(): Sheet {
    const { school, day, time, instructor, replaces } = this;
    const rows = this.lines.map(rowOf);
    const totals = Object.entries(this.totals)
      .filter(([behaviour]) => this.hasTotal(behaviour))
      .map(([behaviour, { minutes, amount }]) => ({ behaviour, minutes: minutes ?? 0, amount: amount ?? 0 }));
    return { token: this.#token, school, day, time, instructor, replaces, rows, totals };
  }

  hasTotal(behaviour: string) {
    return Object.values(this.totals[behaviour] ?? {}).some((box) => box !== null);
  }

  setTotal(behaviour: string, boxes: Boxes) {
    this.totals[behaviour] = { ...this.totals[behaviour], ...boxes };
  }

  /** A row has no kind until one is chosen, and so follows its target's phase on the sheet's day. */
  add(course: string, concepts: string[], tallied: boolean) {
    for (const concept of concepts)
      this.lines.push({ course, concept, written: this.school, tallied, ...unfilled() });
  }

  remove(index: number) {
    const { lines } = this;
    const [line] = lines.splice(index, 1);
    if (line && isFilled(line))
      toasts.show({ text: 'Row removed.', undo: () => Promise.resolve(lines.splice(index, 0, line)) });
  }

  repeat(index: number) {
    const line = this.lines[index];
    if (line) this.lines.splice(index + 1, 0, { ...line, ...unfilled() });
  }

  /** The next data sheet is most likely another day's of the same rows, and the next school work the reverse. */
  clear() {
    this.#token = newToken();
    this.replaces = '';
    this.time = '';
    if (this.school) this.lines = [];
    else this.day = '';
    for (const line of this.lines) Object.assign(line, unfilled());
    this.totals = {};
  }

  correct(sheet: Sheet, session: string) {
    this.original = { ...sheet, token: newToken(), replaces: session };
    this.load(this.original);
  }

  load(sheet: Sheet) {
    this.#token = newToken();
    this.replaces = sheet.replaces;
    this.day = sheet.day;
    this.time = sheet.time;
    this.instructor = sheet.instructor;
    this.totals = Object.fromEntries(sheet.totals.map(({ behaviour, ...boxes }) => [behaviour, boxes]));
    this.lines = structuredClone(sheet.rows).map((row) =>
      row.total + row.correct + row.prompted > 0
        ? { ...row, tallied: true }
        : { ...row, ...unfilled(), marks: row.marks, tallied: false },
    );
  }
}

const drafts = $state<Record<string, Draft>>({});
const isUnsaved = (school: boolean) =>
  Object.values(drafts).some((draft) => draft.school === school && draft.filled);
guardUnsaved('A paper sheet', () => isUnsaved(false));
guardUnsaved('School work', () => isUnsaved(true));

/** Returns a learner's draft, which outlives the screen so that no way of leaving it loses work. */
export const draftFor = (learner: string, school = false) =>
  (drafts[`${learner} ${school}`] ??= new Draft(school));
