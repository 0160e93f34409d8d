import { isHeld, meaningOf, namesOf, typesWithOption } from './keyboard';

export type Hotkeys = Record<string, (() => unknown) | false | undefined>;

const typingIn = (target: EventTarget | null) =>
  target instanceof Element &&
  target.matches('input:not([type=radio], [type=checkbox], [type=range], [readonly]), textarea, select');

/** With the hold key, the arrows and Backspace still belong to the text. */
const interruptsTyping = (event: KeyboardEvent) =>
  ['Escape', 'F1'].includes(event.key) ||
  (isHeld(event) && !typesWithOption(event) && namesOf(event).some((name) => /^\S$/.test(name)));

/**
 * Returns a keydown handler for single-key shortcuts. While the user is typing, a letter needs the hold key. A dialog
 * or menu that is open has the keyboard to itself, unless the keys are for what cannot wait and so work `anywhere`.
 */
export function hotkeys(keys: Hotkeys, { anywhere = false } = {}) {
  return (event: KeyboardEvent) => {
    if (event.repeat || event.defaultPrevented) return;
    if ((event.ctrlKey || event.metaKey) && !isHeld(event)) return;
    // A menu stays in the page for a frame after it closes.
    if (!anywhere && document.querySelector('dialog[open], [role=menu]:not([data-state=closed])')) return;
    if (typingIn(event.target) && !interruptsTyping(event)) return;
    const action = meaningOf(event, (name) => keys[name]);
    if (action) {
      event.preventDefault();
      action();
    }
  };
}

/** The keys 1 to 9, for as many options as there are. */
export const numberKeys = (options: number, choose: (option: number) => void) =>
  Object.fromEntries(
    Array.from({ length: Math.min(options, 9) }, (_, option) => [`${option + 1}`, () => choose(option)]),
  );

/** What the `?` dialog lists, by screen: rows of a key and what it does. */
export type KeyGroups = Record<string, string[][]>;
