import type { KeyGroups } from '../../ui/hotkeys';

export const keys: KeyGroups = {
  'In the program editor': [
    ['N', 'New program'],
    ['Ctrl S', 'Save the program'],
  ],
};
