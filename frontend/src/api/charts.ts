import * as Charts from '../../wailsjs/go/desktop/Charts';
import * as Observers from '../../wailsjs/go/desktop/Observers';
import { series, type observers as observed } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Role } = series;

export type Role = series.Role;
export type Figure = observed.Figure;
export type Graph = series.Graph;
export type GraphRow = series.Row;
export type Series = series.Series;

export const charts = {
  target: Charts.Target,
  saveSvg: Charts.SaveSVG,
  savePng: Charts.SavePNG,
};

export const observers = {
  counts: Observers.Counts,
  trials: Observers.Trials,
  saveCounts: write(Observers.SaveCounts),
  saveTrials: write(Observers.SaveTrials),
};
