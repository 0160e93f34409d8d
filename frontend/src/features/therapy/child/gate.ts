/** A sum that an adult sees through at once, such as 700 + 584. Reading it, or copying from it, does not answer it. */
export interface Sum {
  text: string;
  answer: string;
}

export const answerLength = 4;

export function newSum(random = Math.random): Sum {
  const pick = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const round = pick(6, 9) * 100;
  const other = pick(6, 9) * 100 + pick(1, 9) * 10 + pick(1, 9);
  return { text: `${round} + ${other}`, answer: `${round + other}` };
}

/** Seconds to wait after so many wrong answers. It soon stops growing, so that a child's tries cannot shut an adult out. */
export const waitAfter = (misses: number) => Math.min(2 ** misses, 10);

/** Returns the digit on a key, even on a keyboard that needs Shift for it. */
export const digitOf = ({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>) =>
  /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
