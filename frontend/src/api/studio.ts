import * as Courses from '../../wailsjs/go/desktop/Courses';
import type { studio as types } from '../../wailsjs/go/models';
import { ClipboardSetText } from '../../wailsjs/runtime/runtime';
import { write } from './queue';

export type Bank = types.Bank;
export type Contents = types.Contents;
export type Cut = types.Cut;
export type Draw = types.Draw;
export type Group = types.Group;
export type Imported = types.Imported;
export type Performance = types.Performance;
export type Preview = types.Preview;
export type Span = types.Span;
export type Usage = types.Usage;

export const studio = {
  warnings: Courses.Warnings,
  recheck: Courses.Recheck,
  excerpt: Courses.Excerpt,
  edit: Courses.Edit,
  saveSchema: Courses.SaveSchema,
  copyText: ClipboardSetText,
  contents: Courses.Contents,
  preview: Courses.Preview,
  reroll: Courses.Reroll,
  read: Courses.Read,
  tryAnswer: Courses.Try,
  usage: Courses.Usage,
  mistakes: Courses.Mistakes,
  usualPlace: Courses.UsualPlace,
  choosePlace: Courses.ChoosePlace,
  chooseBank: Courses.ChooseBank,
  previewImport: Courses.PreviewImport,
  previewRemark: Courses.PreviewRemark,
  remark: write(Courses.Remark),
  runImport: write(Courses.Import),
  create: write(Courses.Create),
  copy: write(Courses.Copy),
};
