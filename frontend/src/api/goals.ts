import * as Exams from '../../wailsjs/go/desktop/Exams';
import * as Goals from '../../wailsjs/go/desktop/Goals';
import * as School from '../../wailsjs/go/desktop/School';
import { exams as examTypes, goals as goalTypes } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Advice } = examTypes;
export const { Verdict } = goalTypes;

export type ExamResult = examTypes.Result;
export type ExamScreen = examTypes.Screen;
export type Finding = examTypes.Finding;
export type Offer = examTypes.Offer;
export type Outlook = goalTypes.Outlook;
export type Range = goalTypes.Range;

export const goals = {
  outlooks: Goals.Outlooks,
  preview: Goals.Preview,
  set: write(Goals.Set),
  close: write(Goals.Close),
};

export const exams = {
  board: Exams.Board,
  resume: Exams.Resume,
  read: Exams.Read,
  result: Exams.Result,
  start: write(Exams.Start),
  answer: write(Exams.Answer),
  spend: write(Exams.Spend),
  skip: write(Exams.Skip),
  undo: write(Exams.Undo),
  handIn: write(Exams.HandIn),
  giveUp: write(Exams.GiveUp),
  reopen: write(Exams.Reopen),
};

export const school = {
  topics: School.Topics,
  add: write(School.Add),
  rename: write(School.Rename),
  remove: write(School.Remove),
};
