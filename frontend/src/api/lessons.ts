import * as Lessons from '../../wailsjs/go/desktop/Lessons';
import { progress, record, type lessons as types } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Activity } = record;
export const { Need, Place } = progress;

export type Activity = record.Activity;
export type Flag = progress.Flag;
export type Need = progress.Need;
export type Plan = types.Plan;
export type Running = types.Running;
export type Step = types.Step;

export const lessons = {
  attention: Lessons.Attention,
  plan: Lessons.Plan,
  planOn: Lessons.PlanOn,
  choices: Lessons.Choices,
  running: Lessons.Running,
  summary: Lessons.Summary,
  prepare: write(Lessons.Prepare),
  replan: write(Lessons.Replan),
  review: write(Lessons.Review),
  start: write(Lessons.Start),
  next: write(Lessons.Next),
};
