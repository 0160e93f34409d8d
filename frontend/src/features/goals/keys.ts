import type { KeyGroups } from '../../ui/hotkeys';

export const keys: KeyGroups = {
  'Goals and exams': [
    ['G', 'Set a goal'],
    ['S', 'Score school work'],
    ['N', 'In an exam: I don’t know'],
    ['R', 'On its result: reopen'],
  ],
  'In school work': [
    ['+ − P N', 'Right, wrong, helped, blank'],
    ['T', 'A tally instead'],
    ['Enter', 'Next row or topic'],
    ['Ctrl S', 'Save'],
  ],
};
