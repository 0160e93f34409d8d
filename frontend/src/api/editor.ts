// The program editor, and learners' own settings.
import * as Editor from '../../wailsjs/go/desktop/Editor';
import * as Tunings from '../../wailsjs/go/desktop/Tunings';
import { program, type course, type programs as forms } from '../../wailsjs/go/models';
import { OnFileDrop, OnFileDropOff } from '../../wailsjs/runtime/runtime';
import { write } from './queue';

export const editor = {
  list: Editor.List,
  start: Editor.Start,
  suit: Editor.Suit,
  review: Editor.Review,
  chooseMedia: Editor.ChooseMedia,
  runExport: Editor.Export,
  open: write(Editor.Open),
  copy: write(Editor.Copy),
  add: write(Editor.Add),
  addSound: write(Editor.AddSound),
  save: write(Editor.Save),
  remove: write(Editor.Remove),
  discard: write(Editor.Discard),
};

export const tunings = { open: Tunings.Open, review: Tunings.Review, save: write(Tunings.Save) };

/** The course of a learner's own programs, which is another for each learner. */
export const ownCourse = 'my-programs';
export const templatesCourse = 'my-templates';

/** The samples a second that `addSound` takes. */
export const soundRate = 32_000;

/** Hears of files dropped on the window, by their paths, until the result is called. */
export function listenForFiles(dropped: (x: number, y: number, paths: string[]) => void): () => void {
  OnFileDrop(dropped, false);
  return OnFileDropOff;
}

export const { Chaining, Correction, Procedure, Skill, Strategy, Task } = program;

export type Added = forms.Added;
export type FieldFinding = forms.Finding;
export type Form = forms.Form;
export type Listing = forms.Listing;
export type Procedure = program.Procedure;
export type Ref = forms.Ref;
export type Saved = forms.Saved;
export type Settings = program.Settings;
export type Skill = program.Skill;
export type Stimulus = course.Stimulus;
export type Target = forms.Target;
export type Task = program.Task;
export type Tuning = forms.Tuning;
