import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'In placement': [
    ['Enter', 'Next question'],
    ['N', 'Not learned yet'],
    ['S', 'The last answer was a slip'],
    ['U', 'Undo the last answer'],
    ['Esc', 'Pause or stop early'],
  ],
};
