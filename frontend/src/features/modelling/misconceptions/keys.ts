import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  Explanations: [
    ['E', 'In practice, say how you got the answer'],
    ['1 2 3', 'Confirm a suggested label'],
    ['O', 'Choose or add another label'],
  ],
};
