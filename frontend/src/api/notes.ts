import * as Notes from '../../wailsjs/go/desktop/Notes';
import type { notes as types } from '../../wailsjs/go/models';
import { write } from './queue';

export type Note = types.Note;

export const notes = {
  book: Notes.Book,
  session: write(Notes.Session), // takes its turn, so that it sees the session's last trial
  keep: write(Notes.Keep),
  sign: write(Notes.Sign),
  amend: write(Notes.Amend),
};
