import type { KeyGroups } from '../../../ui/hotkeys';

export const keys: KeyGroups = {
  'On a learner’s page': [
    ['1–9', 'Go to that tab'],
    ['P', 'Start or resume'],
    ['L', 'Mastery: start a placement'],
    ['A', 'Lesson: add a step'],
    ['G', 'Goals: set a goal'],
    ['S', 'Goals: score school work'],
    ['H', 'Paper: print homework'],
    ['R', 'Paper: print the report'],
    ['/', 'Paper: type a marking code'],
  ],
  'On the map': [
    ['← →', 'Earlier and later concepts'],
    ['↑ ↓', 'Up and down'],
    ['Enter', 'Open the concept'],
    ['+ −', 'Zoom'],
    ['0', 'Fit the whole map'],
  ],
  'On a concept’s page': [
    ['P', 'Practise it'],
    ['O', 'Override'],
  ],
};
