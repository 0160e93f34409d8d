export { notes } from './go';
export type { Note } from './go/notes';
