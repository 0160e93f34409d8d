import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePlay,
  Compass,
  UserCheck,
  type LucideIcon,
} from '@lucide/svelte';
import { Basis, Status, type Concept } from '../api/types';

export interface Standing {
  label: string;
  icon: LucideIcon;
  look: 'mastered' | 'provisional' | 'frontier' | 'started' | 'later';
}

export const standings = {
  mastered: { label: 'Mastered', icon: CircleCheck, look: 'mastered' },
  ruled: { label: 'Ruled mastered', icon: UserCheck, look: 'mastered' },
  provisional: { label: 'Provisional', icon: CircleDashed, look: 'provisional' },
  placed: { label: 'Placed, provisional', icon: Compass, look: 'provisional' },
  inHand: { label: 'In progress', icon: CircleDot, look: 'frontier' },
  ready: { label: 'Ready to start', icon: CirclePlay, look: 'frontier' },
  started: { label: 'In progress', icon: CircleDot, look: 'started' },
  later: { label: 'Not started', icon: Circle, look: 'later' },
} as const satisfies Record<string, Standing>;

/** How to draw a concept's state. Each has its own icon and words, so colour is never needed. */
export function standingOf({ status, basis, frontier }: Concept): Standing {
  if (basis === Basis.Instructor) return standings.ruled;
  if (basis === Basis.Provisional) return standings.provisional;
  if (basis === Basis.Placement) return standings.placed;
  if (status === Status.Mastered) return standings.mastered;
  if (status === Status.InProgress) return frontier ? standings.inHand : standings.started;
  return frontier ? standings.ready : standings.later;
}
