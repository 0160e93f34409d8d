import type { KeyGroups } from '../../ui/hotkeys';

export const keys: KeyGroups = {
  'In school work': [
    ['+ − P N', 'Right, wrong, helped, blank'],
    ['T', 'A tally instead'],
    ['Enter', 'Next row or topic'],
    ['Ctrl S', 'Save'],
  ],
};
