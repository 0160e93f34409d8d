import type { Group, Row, Sheet, Target } from '../../api/sheets';
import { newToken } from '../../api/token';
import { guardUnsaved } from '../../ui/unsaved.svelte';

/** A row as it is being typed. An empty box is null. */
export interface Line extends Omit<Row, 'correct' | 'prompted' | 'total'> {
  tallied: boolean;
  correct: number | null;
  prompted: number | null;
  total: number | null;
}

const unfilled = () => ({ marks: [], correct: null, prompted: null, total: null, prompt: '' });

function rowOf({ course, concept, kind, tallied, marks, correct, prompted, total, prompt }: Line): Row {
  const blank = { course, concept, kind, marks: [], correct: 0, prompted: 0, total: 0, prompt: '' };
  if (!tallied) return { ...blank, marks: [...marks] };
  const whole = (count: number | null) => Math.round(count ?? 0);
  return { ...blank, correct: whole(correct), prompted: whole(prompted), total: whole(total), prompt };
}

export const isFilled = (line: Line) =>
  line.marks.length > 0 || (line.correct ?? line.prompted ?? line.total) !== null;

/** A sheet that is not yet saved. */
export class Draft {
  day = $state('');
  time = $state('');
  instructor = $state('');
  replaces = $state('');
  lines = $state<Line[]>([]);
  #token = newToken();

  get filled() {
    return this.lines.some(isFilled);
  }

  get sheet(): Sheet {
    const { day, time, instructor, replaces } = this;
    return { token: this.#token, day, time, instructor, replaces, rows: this.lines.map(rowOf) };
  }

  add({ course }: Group, targets: Target[], tallied: boolean) {
    for (const { id, kind } of targets)
      this.lines.push({ course, concept: id, kind, tallied, ...unfilled() });
  }

  repeat(index: number) {
    const line = this.lines[index];
    if (line) this.lines.splice(index + 1, 0, { ...line, ...unfilled() });
  }

  /** Keeps the rows for the next sheet, which is most likely another day's of the same. */
  clear() {
    for (const line of this.lines) Object.assign(line, unfilled());
    [this.#token, this.replaces, this.day, this.time] = [newToken(), '', '', ''];
  }

  load(sheet: Sheet) {
    [this.#token, this.replaces] = [newToken(), sheet.replaces];
    [this.day, this.time, this.instructor] = [sheet.day, sheet.time, sheet.instructor];
    this.lines = structuredClone(sheet.rows).map((row) =>
      row.total + row.correct + row.prompted > 0
        ? { ...row, tallied: true }
        : { ...row, ...unfilled(), marks: row.marks, tallied: false },
    );
  }
}

const drafts = $state<Record<string, Draft>>({});
guardUnsaved('A paper sheet', () => Object.values(drafts).some((draft) => draft.filled));

/** Returns a learner's draft, which outlives the screen so that no way of leaving it loses work. */
export const draftFor = (learner: string) => (drafts[learner] ??= new Draft());
