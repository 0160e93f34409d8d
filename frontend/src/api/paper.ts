export { paper } from './go';
export type { Program as SheetProgram } from './go/datasheets';
export type { Grid, Mark, Printed, Row, Topic, Summary as Worksheet } from './go/homework';
export type { Saved } from './go/pdf';
export { Reader } from './go/reports';
