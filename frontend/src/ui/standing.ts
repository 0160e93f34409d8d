import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePlay,
  Compass,
  Hourglass,
  TriangleAlert,
  UserCheck,
  type LucideIcon,
} from '@lucide/svelte';
import { Basis, Level, type Concept, type Count } from '../api/types';

export interface Standing {
  label: string;
  icon: LucideIcon;
  look: 'mastered' | 'fading' | 'provisional' | 'stuck' | 'frontier' | 'started' | 'later';
}

const standings = {
  mastered: { label: 'Mastered', icon: CircleCheck, look: 'mastered' },
  fading: { label: 'Fading, review due', icon: Hourglass, look: 'fading' },
  ruled: { label: 'Ruled mastered', icon: UserCheck, look: 'mastered' },
  toConfirm: { label: 'To confirm', icon: CircleDashed, look: 'provisional' },
  placed: { label: 'Known by placement', icon: Compass, look: 'provisional' },
  inHand: { label: 'In progress', icon: CircleDot, look: 'frontier' },
  ready: { label: 'Ready to start', icon: CirclePlay, look: 'frontier' },
  started: { label: 'In progress', icon: CircleDot, look: 'started' },
  later: { label: 'Not started', icon: Circle, look: 'later' },
} as const satisfies Record<string, Standing>;

/** How to draw a concept's state. Each has its own icon and words, so colour is never needed. */
export function standingOf({ level, trouble, basis, frontier, review }: Concept): Standing {
  switch (level) {
    case Level.Mastered:
      if (basis === Basis.Placement) return standings.placed;
      if (review?.isDue) return standings.fading;
      return basis === Basis.Instructor ? standings.ruled : standings.mastered;
    case Level.ToConfirm:
      return standings.toConfirm;
    case Level.Stuck:
      return { label: trouble, icon: TriangleAlert, look: 'stuck' };
    case Level.Learning:
      return frontier ? standings.inHand : standings.started;
    case Level.NotStarted:
      return frontier ? standings.ready : standings.later;
  }
}

const tones = {
  mastered: 'good',
  fading: 'warn',
  provisional: 'good',
  stuck: 'bad',
  frontier: 'neutral',
  started: 'neutral',
  later: 'neutral',
} as const;

/** The tone of a badge that shows a standing. */
export const toneOf = (look: Standing['look']) => tones[look];

/** Writes "4 of 10", or a dash if there were no answers. */
export const outOf = ({ right, total }: Count) => (total > 0 ? `${right} of ${total}` : '–');

export const percentOf = ({ right, total }: Count) => (total > 0 ? (100 * right) / total : 0);
