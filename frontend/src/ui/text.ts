const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

/** Whether text holds every word sought, whatever their case and accents. */
export function matches(text: string, sought: string): boolean {
  const folded = fold(text);
  return fold(sought)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

export const figure = (n: number) => n.toLocaleString('en');

export const count = (n: number, noun: string) => `${figure(n)} ${noun}${n === 1 ? '' : 's'}`;

export const howOften = (times: number) => (times === 1 ? 'once' : count(times, 'time'));

/** Writes seconds as a stopwatch does. */
export const stopwatch = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

const dayFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** Writes a calendar day, which belongs to no time zone. */
export const dayName = (day: string) => (day ? dayFormat.format(new Date(day)) : 'Undated');

const shortDayFormat = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** The same without its year. */
export const shortDayName = (day: string) => (day ? shortDayFormat.format(new Date(day)) : 'Undated');

const letters = new Intl.Segmenter();

export function initials(name: string): string {
  const words = name.split(' ');
  return [words[0], words.length > 1 ? words.at(-1) : undefined]
    .map((word) => letters.segment(word ?? '').containing(0)?.segment ?? '')
    .join('')
    .toUpperCase();
}

/** Lists the first few names, and counts the rest. */
export function some(names: string[], few = 4): string {
  const rest = names.length > few ? ` and ${count(names.length - few, 'other')}` : '';
  const listed = names.slice(0, few);
  return listed.join(listed.some((name) => name.includes(',')) ? '; ' : ', ') + rest;
}
