/** A learner who has touched nothing for this long is no longer working. */
const abandonedMinutes = 60;

let observers = 0;

/** Has the window treated as in a session, until the result is called. */
export function keepAwake(): () => void {
  observers++;
  return () => observers--;
}

/** How long the window may stand idle, in milliseconds. It is never locked in front of a working learner. */
export function patience(lockMinutes: number, inSession: boolean): number {
  if (lockMinutes === 0) return Infinity;
  return 60_000 * (inSession || observers > 0 ? Math.max(lockMinutes, abandonedMinutes) : lockMinutes);
}

/** Calls `lock` once there has been no input for `limit()`. Returns a function that stops watching. */
export function whenIdle(limit: () => number, lock: () => void): () => void {
  const inputs = ['pointerdown', 'pointermove', 'keydown', 'compositionupdate', 'wheel', 'focus'];
  let last = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  // By the clock, since timers stand still while a laptop sleeps.
  const left = () => last + limit() - Date.now();
  const check = () => {
    if (left() <= 0) lock();
    else timer = setTimeout(check, Math.min(left(), 60_000));
  };
  const oninput = (event: Event) => {
    if (left() > 0) last = Date.now();
    else {
      event.stopPropagation();
      lock();
    }
  };

  timer = setTimeout(check);
  for (const name of inputs) window.addEventListener(name, oninput, true);
  return () => {
    clearTimeout(timer);
    for (const name of inputs) window.removeEventListener(name, oninput, true);
  };
}
