import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePlay,
  Compass,
  Hourglass,
  UserCheck,
  type LucideIcon,
} from '@lucide/svelte';
import { Basis, Status, type Concept } from '../api/types';

export interface Standing {
  label: string;
  icon: LucideIcon;
  look: 'mastered' | 'fading' | 'provisional' | 'frontier' | 'started' | 'later';
}

const standings = {
  mastered: { label: 'Mastered', icon: CircleCheck, look: 'mastered' },
  fading: { label: 'Fading, review due', icon: Hourglass, look: 'fading' },
  unconfirmed: { label: 'Provisional, due', icon: Hourglass, look: 'provisional' },
  ruled: { label: 'Ruled mastered', icon: UserCheck, look: 'mastered' },
  provisional: { label: 'Provisional', icon: CircleDashed, look: 'provisional' },
  placed: { label: 'Placed, provisional', icon: Compass, look: 'provisional' },
  inHand: { label: 'In progress', icon: CircleDot, look: 'frontier' },
  ready: { label: 'Ready to start', icon: CirclePlay, look: 'frontier' },
  started: { label: 'In progress', icon: CircleDot, look: 'started' },
  later: { label: 'Not started', icon: Circle, look: 'later' },
} as const satisfies Record<string, Standing>;

/** How to draw a concept's state. Each has its own icon and words, so colour is never needed. */
export function standingOf({ status, basis, frontier, review }: Concept): Standing {
  if (review?.isDue)
    return basis === Basis.Provisional || basis === Basis.Placement
      ? standings.unconfirmed
      : standings.fading;
  if (basis === Basis.Instructor) return standings.ruled;
  if (basis === Basis.Provisional) return standings.provisional;
  if (basis === Basis.Placement) return standings.placed;
  if (status === Status.Mastered) return standings.mastered;
  if (status === Status.InProgress) return frontier ? standings.inHand : standings.started;
  return frontier ? standings.ready : standings.later;
}

/** The tone of a badge that shows a standing. */
export const toneOf = (look: Standing['look']) =>
  look === 'fading' ? 'warn' : look === 'later' || look === 'started' ? 'neutral' : 'good';
