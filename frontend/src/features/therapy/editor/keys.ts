import type { KeyGroups } from '../../../ui/hotkeys';
import { commandKey } from '../../../ui/keyboard';

export const keys: KeyGroups = {
  'In the program editor': [
    ['N', 'New program'],
    [`${commandKey()} S`, 'Save the program'],
  ],
};
