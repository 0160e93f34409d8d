import * as Thinking from '../../wailsjs/go/desktop/Thinking';
import { record, misconceptions as types } from '../../wailsjs/go/models';
import { write } from './queue';

export type Answer = types.Answer;
export type Held = types.Held;
export type Label = types.Label;
export type Queued = types.Queued;
export type Suggestion = types.Suggestion;
export type Topic = types.Topic;

export const { Reading } = types;
export const { Reasoning } = record;

export const thinking = {
  answer: Thinking.Answer,
  labels: Thinking.Labels,
  queue: Thinking.Queue,
  page: Thinking.Page,
  shared: Thinking.Shared,
  exportLabels: Thinking.Export,
  chooseImport: Thinking.ChooseImport,
  previewImport: Thinking.PreviewImport,
  imported: Thinking.Imported,
  importLabels: write(Thinking.Import),
  removeImported: write(Thinking.RemoveImported),
  explain: write(Thinking.Explain),
  label: write(Thinking.Label),
  unlabel: write(Thinking.Unlabel),
};
