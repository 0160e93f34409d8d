/** Returns a keydown handler for one letter with Ctrl or ⌘, which works while typing too. */
export const withControl = (letter: string, action: () => unknown) => (event: KeyboardEvent) => {
  if (event.key.toLowerCase() !== letter || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  action();
};
