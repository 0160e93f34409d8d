import type { Finding, Result } from '../../../api/go/placement';
import type { Concept, Key } from '../../../api/types';
import { howOften } from '../../../ui/text';

const same = (a: Key, b: Key) => a.course === b.course && a.concept === b.concept;

export const findingOf = ({ findings }: Result, { course, id }: Concept) =>
  findings.find(({ key }) => same(key, { course, concept: id }));

export const isUncertain = ({ uncertain, ruling }: Finding) => uncertain && !ruling;

/** Says what a finding rests on. */
export function groundsOf({ informed, asked, because }: Finding): string {
  if (asked.length > 0) return `Asked ${howOften(asked.length)}`;
  if (!informed) return 'No evidence';
  if (because.length === 0) return 'Inferred from the test as a whole';
  const numbers = because.toSorted((a, b) => a - b).map((index) => index + 1);
  return `Inferred from ${because.length === 1 ? 'question' : 'questions'} ${numbers.join(', ')}`;
}

export function paceOf({ velocity }: Finding): string {
  if (velocity > 0.9 && velocity < 1.1) return 'Usual';
  return `${velocity > 1 ? 'Faster' : 'Gentler'} (×${velocity.toFixed(2)})`;
}
