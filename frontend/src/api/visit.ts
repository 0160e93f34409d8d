import * as Visits from '../../wailsjs/go/desktop/Visits';
import { program, visit, type course, type record } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Phase, Procedure } = program;
export const { Response } = visit;

export type Phase = program.Phase;
export type Response = visit.Response;

export type Board = visit.Board;
export type Pacing = visit.Pacing;
export type Pad = visit.Pad;
export type PadTarget = visit.PadTarget;
export type PhaseChange = visit.Change;
export type Program = visit.Program;
export type ProgramKey = visit.ProgramKey;
export type Round = visit.Round;
export type Stimulus = course.Stimulus;
export type Stop = visit.Stop;
export type Support = record.Support;
export type Target = visit.Target;
export type Trend = visit.Trend;
export type Turn = visit.Turn;

export const visits = {
  programs: Visits.Programs,
  trends: Visits.Trends,
  media: Visits.Media,
  lock: write(Visits.Lock),
  start: write(Visits.Start),
  resume: write(Visits.Resume),
  pad: write(Visits.Pad),
  score: write(Visits.Score),
  undo: write(Visits.Undo),
  withdraw: write(Visits.Withdraw),
  withdrawFrom: write(Visits.WithdrawFrom),
  endBreak: write(Visits.EndBreak),
  pick: write(Visits.Pick),
  board: write(Visits.Board),
  choose: write(Visits.Choose),
  changePhases: write(Visits.ChangePhases),
  steer: write(Visits.OverridePrompt),
  finish: write(Visits.Finish),
};
