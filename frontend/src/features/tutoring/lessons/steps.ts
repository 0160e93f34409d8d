import {
  CircleDashed,
  CircleQuestionMark,
  HandHeart,
  RefreshCw,
  Sprout,
  Wrench,
  type LucideIcon,
} from '@lucide/svelte';
import type { Step } from '../../../api/go/lessons';
import { Activity } from '../../../api/go/record';

const activities: Record<Activity, { label: string; icon: LucideIcon }> = {
  [Activity.Review]: { label: 'Review', icon: RefreshCw },
  [Activity.Check]: { label: 'Check', icon: CircleQuestionMark },
  [Activity.Repair]: { label: 'Repair', icon: Wrench },
  [Activity.Learn]: { label: 'Learn', icon: Sprout },
  [Activity.Therapy]: { label: 'Therapy', icon: HandHeart },
};

export const activityOf = ({ kind, confirms }: Step) =>
  confirms ? { label: 'Confirm', icon: CircleDashed } : activities[kind];

/** Tells the steps of one plan apart. */
export const idOf = ({ kind, course, concept, against }: Step) =>
  JSON.stringify([kind, course, concept, against]);

export const titleOf = (step: Step) => `${activityOf(step).label}: ${step.name}`;

export const minutesOf = (steps: Step[]) => steps.reduce((sum, { minutes }) => sum + minutes, 0);
