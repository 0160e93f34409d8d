import type { Definition } from '../../../api/go/behaviours';
import { Measure } from '../../../api/go/record';

export const measures: Record<Measure, { name: string; hint: string; amount: string }> = {
  [Measure.Count]: { name: 'Count', hint: 'Tap each time it happens.', amount: 'times seen' },
  [Measure.Duration]: {
    name: 'Duration',
    hint: 'Tap when it starts, and again when it stops.',
    amount: 'seconds that it lasted, in all',
  },
  [Measure.PartialInterval]: {
    name: 'Partial interval',
    hint: 'Tap if it happens at any time in the interval.',
    amount: 'intervals marked',
  },
  [Measure.WholeInterval]: {
    name: 'Whole interval',
    hint: 'After each cue, tap if it lasted the whole interval.',
    amount: 'intervals marked',
  },
  [Measure.Momentary]: {
    name: 'Momentary time sampling',
    hint: 'At each cue, look up, and tap if it is happening.',
    amount: 'intervals marked',
  },
};

export const byInterval = (measure: Measure) => measure !== Measure.Count && measure !== Measure.Duration;

export const howMeasured = ({ measure, interval }: Definition) =>
  measures[measure].name + (byInterval(measure) ? `, ${interval} s` : '');
