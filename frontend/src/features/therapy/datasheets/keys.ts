import type { KeyGroups } from '../../../ui/hotkeys';
import { commandKey } from '../../../ui/keyboard';

export const keys: KeyGroups = {
  'On a paper sheet': [
    ['+ or I', 'Independent'],
    ['− or X', 'Error'],
    ['P, 1–9', 'Prompted, or at that level'],
    ['N', 'No response'],
    ['W', 'Withdrew assent'],
    ['Enter ↑ ↓', 'Another row'],
    [`${commandKey()} S`, 'Save the sheet'],
  ],
};
