import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'BKT simulator': [
    ['1', 'A right answer'],
    ['0', 'A wrong answer'],
    ['U', 'Take back the last answer'],
    ['X', 'Clear the answers'],
  ],
};
