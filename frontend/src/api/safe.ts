export { safe } from './go';
export type { Backup, Contents, Prospect, Shelf, ProtectionStatus as Protection } from './go/safe';
