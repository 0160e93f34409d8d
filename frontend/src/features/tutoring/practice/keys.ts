import type { KeyGroups } from '../../../ui/hotkeys';
import { answerKeys } from '../../records/questions/problemTypes';

export const keys: KeyGroups = {
  'In practice': [
    ...answerKeys,
    ['Enter', 'Check, or go on'],
    ['N', 'I don’t know'],
    ['I', 'A hint'],
    ['L', 'See the lesson again'],
    ['H', 'Helped'],
    ['G', 'Guided practice'],
    ['U', 'Undo the last answer'],
    ['S', 'On to the lesson’s next step'],
    ['1 2 3', 'Your own question: right, wrong, no answer'],
    ['Esc', 'Pause or finish'],
  ],
};
