import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'After a lesson': [
    ['W', 'Write the note'],
    ['H', 'Set homework'],
  ],
};
