import * as Behaviours from '../../wailsjs/go/desktop/Behaviours';
import { record, type behaviours as types } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Measure } = record;

export type Measure = record.Measure;
export type Chart = types.Chart;
export type Counter = types.Counter;
export type Definition = types.Definition;
export type Occurrence = types.Occurrence;
export type Pad = types.Pad;

export const behaviours = {
  charts: Behaviours.Charts,
  define: write(Behaviours.Define),
  discard: write(Behaviours.Discard),
  watch: write(Behaviours.Watch),
  pulse: write(Behaviours.Pulse),
  pause: write(Behaviours.Pause),
  leave: write(Behaviours.Leave),
  tap: write(Behaviours.Tap),
  undo: write(Behaviours.Undo),
  explain: write(Behaviours.Explain),
};
