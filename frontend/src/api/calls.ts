import * as Calls from '../../wailsjs/go/desktop/Calls';
import { record, type calls as types } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Verdict } = record;
export type Verdict = record.Verdict;
export type Entry = types.Entry;

export const calls = { queue: Calls.Queue, mistake: Calls.Mistake, decide: write(Calls.Decide) };
