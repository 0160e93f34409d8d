import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'Close calls': [
    ['J K', 'Next and previous call'],
    ['1', 'Knows it'],
    ['2', 'Needs teaching'],
    ['3', 'Ask'],
  ],
};
