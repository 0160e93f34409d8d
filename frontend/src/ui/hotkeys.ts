export type Hotkeys = Record<string, (() => unknown) | false | undefined>;

const typingIn = (target: EventTarget | null) =>
  target instanceof Element &&
  target.matches('input:not([type=radio], [type=checkbox], [type=range], [readonly]), textarea, select');

/**
 * Returns a keydown handler for single-key shortcuts. While the user is typing, a letter needs Alt. A dialog or
 * menu that is open has the keyboard to itself, unless the keys are for what cannot wait and so work `anywhere`.
 */
export function hotkeys(keys: Hotkeys, { anywhere = false } = {}) {
  return (event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (!anywhere && document.querySelector('dialog[open], [role=menu]')) return;
    if (typingIn(event.target) && !event.altKey && !['Escape', 'F1'].includes(event.key)) return;
    const action = keys[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  };
}

/** What the `?` dialog lists, by screen. */
export type KeyGroups = Record<string, [key: string, does: string][]>;
