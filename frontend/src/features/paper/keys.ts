import type { KeyGroups } from '../../ui/hotkeys';

export const keys: KeyGroups = {};
