import type { KeyGroups } from '../../../ui/hotkeys';
import { commandKey } from '../../../ui/keyboard';

export const keys: KeyGroups = {
  'In school work': [
    ['+ − P N', 'Right, wrong, helped, blank'],
    ['T', 'A tally instead'],
    ['Enter', 'Next row or topic'],
    [`${commandKey()} S`, 'Save'],
  ],
};
