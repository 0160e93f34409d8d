import { Check, Minus, X } from '@lucide/svelte';
import { Outcome } from '../api';

/** How each outcome of an answer is drawn. */
export const outcomes = {
  [Outcome.Correct]: { label: 'Right', icon: Check, tone: 'good' },
  [Outcome.Incorrect]: { label: 'Wrong', icon: X, tone: 'bad' },
  [Outcome.NoResponse]: { label: 'No answer', icon: Minus, tone: 'neutral' },
} as const;
