import { isCommand } from './keyboard';

/** Returns a keydown handler for one letter with Ctrl or ⌘, which works while typing too. */
export const withControl = (letter: string, action: () => unknown) => (event: KeyboardEvent) => {
  if (!isCommand(event, letter)) return;
  event.preventDefault();
  action();
};
