import { hotkeys, type Hotkeys } from '../../../ui/hotkeys';

const usesEnter =
  'dialog, [data-own-keys], a, summary, button:not([aria-checked=true], [aria-disabled=true])';

/** Returns a keydown handler under which Enter goes forward, from anywhere but a control that has its own use for it. */
export const forwardOnEnter =
  (forward: Hotkeys[string], others: Hotkeys = {}) =>
  (event: KeyboardEvent) => {
    const taken = event.shiftKey || (event.target as Element).closest(usesEnter);
    if (event.key !== 'Enter' || taken) {
      hotkeys(others)(event);
      return;
    }
    event.preventDefault();
    if (forward && !event.repeat) forward();
  };
