import { createContext } from 'svelte';
import { Chaining, Correction, Skill, Strategy, type Settings } from '../../../api/go/program';
import type { Finding as FieldFinding } from '../../../api/go/programs';

/** What the controls of one settings form share. `usual` is the program's, if the settings are a learner's own. */
export const [getSheet, setSheet] =
  createContext<() => { settings: Settings; usual?: Settings; findings: FieldFinding[] }>();

export type KeyOf<T> = { [K in keyof Settings]: Settings[K] extends T ? K : never }[keyof Settings];

export type Options = readonly (readonly [value: string, label: string, hint?: string])[];

export const skills: Options = [
  [Skill.Speech, 'Speech'],
  [Skill.Requesting, 'Requesting', 'The pad says to honour every request, in every phase.'],
  [Skill.Motor, 'Actions or self-care'],
  [Skill.Selecting, 'Choosing'],
  [Skill.Other, 'Something else'],
];

export const strategies: Options = [
  [Strategy.MostToLeast, 'Most to least', 'Less help after 2 right in a row, and more after 2 errors.'],
  [Strategy.LeastToMost, 'Least to most', 'No help at first, then more with each try.'],
  [Strategy.ConstantDelay, 'Constant delay', 'The prompt comes at once at first, then after a fixed wait.'],
  [
    Strategy.ProgressiveDelay,
    'Growing delay',
    'The wait before the prompt grows after each 3 right in a row.',
  ],
];

export const corrections: Options = [
  [Correction.None, 'Carry on'],
  [Correction.Show, 'Show the answer'],
  [Correction.RepeatWithPrompt, 'Repeat with a prompt'],
  [Correction.UntilIndependent, 'Repeat until unaided'],
];

export const chainings: Options = [
  [Chaining.Forward, 'First step first'],
  [Chaining.Backward, 'Last step first'],
  [Chaining.TotalTask, 'All steps at once'],
];

export const screenPrompts: Options = [
  ['dim', 'Dim the others'],
  ['point', 'Point at the match'],
  ['highlight', 'Highlight the match'],
];

export const labelOf = (value: string, options: Options = []) =>
  options.find(([option]) => option === value)?.[1] ?? value;

export function say(value: Settings[keyof Settings], options?: Options): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return (
    [value]
      .flat()
      .map((item) => labelOf(String(item), options))
      .join(', ') || 'none'
  );
}
