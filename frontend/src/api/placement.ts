import * as Placements from '../../wailsjs/go/desktop/Placements';
import type { placement, question } from '../../wailsjs/go/models';
import { write } from './queue';
import type { Key, Ruling } from './types';

export type Finding = placement.Finding;
export type Forecast = placement.Forecast;
export type Given = question.Given;
export type Offer = placement.Offer;
export type Result = placement.Result;

/** An empty ruling leaves the concept to the test again. */
type Overrule = (learner: string, test: string, key: Key, ruling: Ruling | '') => Promise<void>;

export const placements = {
  offer: Placements.Offer,
  resume: Placements.Resume,
  read: Placements.Read,
  result: Placements.Result,
  forecast: Placements.Forecast,
  start: write(Placements.Start),
  answer: write(Placements.Answer),
  undo: write(Placements.Undo),
  markSlip: write(Placements.MarkSlip),
  setTiming: write(Placements.SetTiming),
  overrule: write(Placements.Overrule as Overrule),
  accept: write(Placements.Accept),
  discard: write(Placements.Discard),
};
