import { meaningOf } from '../../../ui/keyboard';

// A mark is +, -, P, NR or the name of a prompt level.

const keys: Record<string, string> = { '+': '+', '=': '+', i: '+', '-': '-', x: '-', p: 'P', n: 'NR' };

/** Returns the mark that a key types. A digit is a prompt level, counted from the most help. */
export function markOfKey(event: KeyboardEvent, levels: string[]): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return meaningOf(event, (name) => keys[name] ?? levels[Number(name) - 1]);
}

/** Says that a character was typed that is no mark, since the marks after it may now be one place out. */
export function strayOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, trial: number): string | undefined {
  if (ctrlKey || metaKey || altKey || key.trim().length !== 1) return undefined;
  return `“${key}” at trial ${trial} is not a mark, so it was left out.`;
}

/** Writes a mark to fit a cell. */
export function shown(mark: string, levels: string[]): string {
  const level = levels.indexOf(mark);
  if (level >= 0) return `P${level + 1}`;
  return mark === '-' ? '−' : mark;
}

export const trialMeanings: Record<string, string> = {
  '+': 'independent',
  '-': 'error',
  P: 'prompted',
  NR: 'no response',
  W: 'withdrew assent',
};
