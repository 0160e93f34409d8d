import * as Placements from '../../wailsjs/go/desktop/Placements';
import type { placement } from '../../wailsjs/go/models';
import { write } from './queue';

export type Finding = placement.Finding;
export type Forecast = placement.Forecast;
export type Given = placement.Given;
export type Offer = placement.Offer;
export type Overrule = placement.Overrule;
export type Result = placement.Result;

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
  accept: write(Placements.Accept),
  discard: write(Placements.Discard),
};
