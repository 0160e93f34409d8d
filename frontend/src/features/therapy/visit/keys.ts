import type { KeyGroups } from '../../../ui/hotkeys';
import { holdKey } from '../../../ui/keyboard';

export const keys: KeyGroups = {
  'At the table': [
    ['I ↑ +', 'Independent'],
    ['P →', 'Prompted as planned'],
    ['1–9', 'Prompted at that level'],
    ['X ↓ −', 'Error'],
    ['N ←', 'No response'],
    ['B', 'Withdrew assent: take a break'],
    ['U', 'Undo the last trial or withdrawal'],
    ['J K', 'Next and previous target'],
    ['S', 'Stay on this target'],
    ['C', 'Change the prompt'],
    ['F', 'Show the target’s card'],
    ['A', 'Accept phase changes'],
    ['H', 'Hand over the screen'],
    ['Q … Y', 'A behaviour; Z undoes it'],
    ['Esc', 'Pause or finish'],
  ],
  'On the child’s screen': [
    ['Space', 'Touch the sample'],
    ['1–6', 'Choose a comparison'],
    [`${holdKey()} Q … Y`, 'A behaviour'],
    [`${holdKey()} B`, 'Withdrew assent: take a break'],
    ['Esc', 'Leave, for an adult'],
  ],
};
