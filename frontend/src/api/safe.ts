export { safe } from './go';
export type { Backup, Contents, Prospect, Shelf } from './go/backup';
export type { ProtectionStatus as Protection } from './go/keys';
