import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'In an exam': [
    ['Enter', 'Next question'],
    ['S', 'Skip it for now'],
    ['N', 'I don’t know'],
    ['U', 'Undo the last answer'],
    ['Esc', 'Pause or hand in'],
    ['R', 'On its result: reopen'],
  ],
};
