import type { KeyGroups } from '../../ui/hotkeys';

export const keys: KeyGroups = {
  Lessons: [
    ['A', 'Add a step to the plan'],
    ['N', 'Go to the next step (Alt+N while typing)'],
    ['W', 'Write the note, on the summary'],
  ],
};
