import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'Marking a worksheet': [
    ['+ or I', 'Right'],
    ['− or X', 'Wrong'],
    ['1 to 9, A to G', 'The answer listed under that key'],
    ['P', 'Right, with help'],
    ['N', 'No answer'],
    ['Backspace', 'Clear a mark'],
    ['↑ ↓', 'Another question'],
    ['U or H', 'It was done unaided, or with help'],
    ['Enter', 'Save the marks'],
  ],
};
