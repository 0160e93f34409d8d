import type { KeyGroups } from '../../ui/hotkeys';

export const keys: KeyGroups = {
  'On a paper sheet': [
    ['+ or I', 'Independent'],
    ['− or X', 'Error'],
    ['P, 1–9', 'Prompted, or at that level'],
    ['N', 'No response'],
    ['W', 'Withdrew assent'],
    ['Enter ↑ ↓', 'Another row'],
    ['Ctrl S', 'Save the sheet'],
  ],
};
