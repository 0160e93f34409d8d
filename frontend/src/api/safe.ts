import * as Safe from '../../wailsjs/go/desktop/Safe';
import type { backup as types, keys } from '../../wailsjs/go/models';
import { write } from './queue';

export type Backup = types.Backup;
export type Contents = types.Contents;
export type Prospect = types.Prospect;
export type Shelf = types.Shelf;
export type Protection = keys.ProtectionStatus;

export const safe = {
  shelf: Safe.Shelf,
  look: Safe.Look,
  preview: Safe.Preview,
  unconfirmedCode: Safe.UnconfirmedCode,
  newestGood: Safe.NewestGood,
  erasure: Safe.Erasure,
  chooseFile: Safe.ChooseFile,
  chooseSecondFolder: Safe.ChooseSecondFolder,
  print: Safe.Print,
  // These are not queued, so that teaching goes on meanwhile.
  backUp: Safe.BackUp,
  pack: Safe.Pack,
  keepCopying: Safe.KeepCopying,
  lock: write(Safe.Lock),
  unlock: write(Safe.Unlock),
  protect: write(Safe.Protect),
  confirmCode: write(Safe.ConfirmCode),
  leaveEarlierCopies: write(Safe.LeaveEarlierCopies),
  goWithout: write(Safe.GoWithout),
  setLockMinutes: write(Safe.SetLockMinutes),
  dropSecondFolder: write(Safe.DropSecondFolder),
  restore: write(Safe.Restore),
  merge: write(Safe.Merge),
  join: write(Safe.Join),
  erase: write(Safe.Erase),
  eraseNote: write(Safe.EraseNote),
};
