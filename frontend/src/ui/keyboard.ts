// What a key press means, whatever the system and the layout.
import { on } from 'svelte/events';

const onMac = () => navigator.userAgent.includes('Macintosh');

/** The key that makes a letter a shortcut while typing. A Mac's Option key types accents, so there it is Control. */
export const holdKey = () => (onMac() ? 'Control' : 'Alt');

/** The key that goes with S to save. */
export const commandKey = () => (onMac() ? '⌘' : 'Ctrl');

/** Only this tells the letter on a key when Option or the alphabet hides it: `code` is its place on a US keyboard. */
// eslint-disable-next-line @typescript-eslint/no-deprecated
const virtualKey = (event: KeyboardEvent) => event.keyCode;
const takenByInputMethod = 229;

/** WebKit ends a composition before it reports the Enter that did so, and marks that only by its virtual key. */
const isComposing = (event: KeyboardEvent) =>
  event.isComposing || (virtualKey(event) === takenByInputMethod && event.key !== 'Dead');

/** Keeps from every screen the keys that choose and confirm a word in Chinese, Japanese or Korean. */
export const leaveCompositionAlone = () =>
  on(window, 'keydown', (event) => isComposing(event) && event.stopImmediatePropagation(), { capture: true });

/** Greek and Hebrew have signs on these letters' keys. */
const lettersUnderSigns: Record<string, string> = { 'KeyQ ;': 'q', 'KeyQ /': 'q', "KeyW '": 'w' };

function latinLetterOf(event: KeyboardEvent): string | undefined {
  const { key, code } = event;
  if (key !== 'Dead' && /^[ -~]+$/.test(key)) return lettersUnderSigns[`${code} ${key}`];
  const virtual = virtualKey(event);
  const known = virtual > 0 && virtual !== takenByInputMethod;
  const letter = known ? String.fromCharCode(virtual) : code.replace('Key', '');
  return /^[A-Z]$/.test(letter) ? letter.toLowerCase() : undefined;
}

/**
 * Returns the names by which a key may be a shortcut, in lower case and the likeliest first: the Latin letter on it,
 * what it types, and the digit on it, for which French and Czech keyboards need Shift.
 */
export function namesOf(event: KeyboardEvent): string[] {
  const spellsCharacter = event.altKey && event.code.startsWith('Numpad'); // on Windows, Alt+0178 is ²
  if (isComposing(event) || spellsCharacter) return [];
  const typed = event.key.toLowerCase();
  if (event.getModifierState('AltGraph')) return [typed];
  const digit = event.shiftKey ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
  return [latinLetterOf(event), typed, digit].filter((name) => name !== undefined);
}

/** Returns what `meaning` gives for the first of a key's names that it knows. */
export const meaningOf = <T>(event: KeyboardEvent, meaning: (name: string) => T | false | undefined) =>
  namesOf(event)
    .map(meaning)
    .find((found): found is T => !!found);

/** Whether the hold key is down, or Option in its stead. Windows may send AltGr as Ctrl with Alt. */
export const isHeld = ({ altKey, ctrlKey, metaKey }: KeyboardEvent) =>
  !metaKey && (altKey ? !ctrlKey : ctrlKey && onMac());

/** What Option types on a shortcut's letter that belongs in no name or answer, unlike ñ, ß, @ or √. */
const ornaments = ['˙', '˚', '¬', '©', '®', '†', '∆'];

/** Whether Option is being used to type or to edit. */
export const typesWithOption = ({ altKey, key }: KeyboardEvent) =>
  altKey && onMac() && !ornaments.includes(key);

/** Whether it is a letter with the command key. */
export const isCommand = (event: KeyboardEvent, letter: string) =>
  (event.metaKey || (event.ctrlKey && !onMac())) && !event.altKey && namesOf(event).includes(letter);
