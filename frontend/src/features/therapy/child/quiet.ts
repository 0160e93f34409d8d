/**
 * Returns a function to call on every key and touch. It is true only for one that follows a pause, so a double
 * tap, or a hand on the keyboard for as long as it stays there, counts as one.
 */
export function createQuietGate(pauseMs = 350) {
  let last = -Infinity;
  return (now: number) => {
    const quiet = now - last >= pauseMs;
    last = now;
    return quiet;
  };
}
