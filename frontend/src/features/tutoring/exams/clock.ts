import { stopwatch } from '../../../ui/text';

const tickMs = 250;
/** A longer wait between two ticks was a laptop asleep. */
const longestMs = 5000;

/** Reports the seconds that pass, whatever the time of day does, until the function returned is called. */
export function countSeconds(passed: (seconds: number) => void): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    passed(Math.min(now - last, longestMs) / 1000);
    last = now;
  }, tickMs);
  return () => clearInterval(timer);
}

/** Says what is left in minutes, which is calmer, until the last two. */
export function timeLeft(seconds: number): string {
  const whole = Math.max(Math.ceil(seconds), 0);
  if (whole > 120) return `${Math.round(whole / 60)} minutes left`;
  return `${stopwatch(whole)} left`;
}
