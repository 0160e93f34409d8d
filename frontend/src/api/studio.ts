import { studio as calls } from './go';
import { copyText } from './runtime';

export const studio = { ...calls, copyText };
export type {
  Bank,
  Contents,
  Cut,
  Draw,
  Group,
  Imported,
  Performance,
  Preview,
  Span,
  Usage,
} from './go/studio';
export { Format as BankFormat } from './go/importers';
