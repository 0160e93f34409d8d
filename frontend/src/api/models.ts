import * as Models from '../../wailsjs/go/desktop/Models';
import { models as types, type bkt, type deferral } from '../../wailsjs/go/models';
import { write } from './queue';

export type CourseParameters = types.CourseParameters;
export type Overview = types.Overview;
export type Params = bkt.Params;
export type Report = types.Report;
export type Result = types.Result;
export type Simulation = types.Simulation;
export type Study = deferral.Study;
export type Point = deferral.Point;

export const Zone = types.Zone;

export const models = {
  overview: Models.Overview,
  parameters: Models.Parameters,
  report: Models.Report,
  simulate: Models.Simulate,
  // It can take minutes, so it stays out of the queue that answers wait in.
  fit: Models.Fit,
  accept: write(Models.Accept),
  revert: write(Models.Revert),
};
