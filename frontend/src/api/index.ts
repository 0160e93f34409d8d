// The only way to Go. Reads go straight through, and writes take turns.
import * as Corrections from '../../wailsjs/go/desktop/Corrections';
import * as Courses from '../../wailsjs/go/desktop/Courses';
import * as People from '../../wailsjs/go/desktop/People';
import * as Practice from '../../wailsjs/go/desktop/Practice';
import * as Progress from '../../wailsjs/go/desktop/Progress';
import * as Shell from '../../wailsjs/go/desktop/Shell';
import * as Transfer from '../../wailsjs/go/desktop/Transfer';
import { write } from './queue';

export * from './changes.svelte';
export * from './failure';
export * from './query.svelte';
export * from './types';

export const shell = {
  status: Shell.Status,
  verify: Shell.Verify,
  cancelTask: Shell.CancelTask,
  openLink: Shell.OpenLink,
  showOwn: write(Shell.ShowOwn),
  showSample: write(Shell.ShowSample),
  setInstructor: write(Shell.SetInstructor),
  setUnsaved: write(Shell.SetUnsaved),
  setTeaching: write(Shell.SetTeaching),
  setTheme: write(Shell.SetTheme),
};

export const people = {
  list: People.List,
  add: write(People.Add),
  rename: write(People.Rename),
  setLocale: write(People.SetLocale),
  archive: write(People.Archive),
  enrol: write(People.Enrol),
  leave: write(People.Leave),
};

export const progress = {
  cards: Progress.Cards,
  learner: Progress.Learner,
  history: Progress.History,
  transcript: Progress.Transcript,
  concept: Progress.Concept,
};

export const practice = {
  start: write(Practice.Start),
  repair: write(Practice.Repair),
  resume: write(Practice.Resume),
  switchTo: write(Practice.Switch),
  carryOn: write(Practice.CarryOn),
  guide: write(Practice.Guide),
  answer: write(Practice.Answer),
  read: Practice.Read,
  hint: write(Practice.Hint),
  modelAnswer: Practice.ModelAnswer,
  score: write(Practice.Score),
  revise: write(Practice.Revise),
  undo: write(Practice.Undo),
  help: write(Practice.Help),
  finish: write(Practice.Finish),
};

export const corrections = {
  override: write(Corrections.Override),
  amend: write(Corrections.Amend),
  rejudge: write(Corrections.Rejudge),
  redate: write(Corrections.Redate),
  reassign: write(Corrections.Reassign),
};

export const courses = {
  library: Courses.Library,
  outline: Courses.Outline,
  chooseFolder: Courses.ChooseFolder,
  addFolder: write(Courses.AddFolder),
  removeFolder: write(Courses.RemoveFolder),
};

export const transfer = {
  chooseImport: Transfer.ChooseImport,
  sheets: Transfer.Sheets,
  preview: Transfer.Preview,
  runImport: write(Transfer.Import),
  imports: Transfer.Imports,
  undoImport: write(Transfer.UndoImport),
  restoreImport: write(Transfer.RestoreImport),
  setImportCourse: write(Transfer.SetImportCourse),
  runExport: Transfer.Export,
};
