import * as Sheets from '../../wailsjs/go/desktop/Sheets';
import type { backfill as types } from '../../wailsjs/go/models';
import { write } from './queue';

export type Behaviour = types.Behaviour;
export type Entered = types.Entered;
export type Group = types.Group;
export type Row = types.Row;
export type Sheet = types.Sheet;
export type Target = types.Target;

export const sheets = {
  desk: Sheets.Desk,
  groupsOn: Sheets.GroupsOn,
  schoolDesk: Sheets.SchoolDesk,
  save: write(Sheets.Save),
  undo: write(Sheets.Undo),
};
