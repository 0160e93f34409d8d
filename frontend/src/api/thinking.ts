export { thinking } from './go';
export {
  Reading,
  type Answer,
  type Held,
  type Label,
  type Queued,
  type Suggestion,
  type Topic,
} from './go/misconceptions';
export { Reasoning } from './go/record';
