import * as Paper from '../../wailsjs/go/desktop/Paper';
import { reports, type datasheets, type homework, type pdf } from '../../wailsjs/go/models';
import { write } from './queue';

export const { Reader } = reports;

export type Reader = reports.Reader;
export type Grid = homework.Grid;
export type Mark = homework.Mark;
export type Printed = homework.Printed;
export type Row = homework.Row;
export type Saved = pdf.Saved;
export type SheetProgram = datasheets.Program;
export type Topic = homework.Topic;
export type Worksheet = homework.Summary;

/** A call that first asks where to save gives nothing if the user cancels. It is not queued, since that may take minutes. */
type Asking<Call extends (...args: never[]) => Promise<unknown>> = (
  ...args: Parameters<Call>
) => Promise<Awaited<ReturnType<Call>> | null>;

export const paper = {
  topics: Paper.Topics,
  worksheets: Paper.Worksheets,
  grid: Paper.Grid,
  draft: Paper.Draft,
  sheetPrograms: Paper.SheetPrograms,
  open: Paper.Open,
  issue: Paper.Issue as Asking<typeof Paper.Issue>,
  reprint: Paper.Reprint as Asking<typeof Paper.Reprint>,
  report: Paper.Report as Asking<typeof Paper.Report>,
  dataSheet: Paper.DataSheet as Asking<typeof Paper.DataSheet>,
  discard: write(Paper.Discard),
  mark: write(Paper.Mark),
};
