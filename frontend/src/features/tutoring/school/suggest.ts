import type { Key } from '../../../api';
import type { Group } from '../../../api/go/backfill';
import { matches } from '../../../ui/text';

export interface Suggestion {
  name: string;
  where: string;
  /** Absent for a topic that is still to be added. */
  key?: Key;
}

const few = 4;

/**
 * Lists what some typing may mean: the learner's own concepts, the closest first; a new topic, unless one of
 * those has that very name; and then concepts of other courses.
 */
export function suggest(groups: Group[], typed: string): Suggestion[] {
  const name = typed.trim();
  if (!name) return [];
  const among = (enrolled: boolean) =>
    groups
      .filter((group) => group.enrolled === enrolled)
      .flatMap(({ course, name: within, targets }) =>
        targets
          .filter((target) => matches(target.name, name))
          .map((target) => ({
            name: target.name,
            where: enrolled ? within : `Enrols in ${within}`,
            key: { course, concept: target.id },
          })),
      )
      .sort((a, b) => a.name.length - b.name.length)
      .slice(0, few);
  const own = among(true);
  const isNew = own[0]?.name.toLowerCase() !== name.toLowerCase();
  return [...own, ...(isNew ? [{ name, where: 'Add as a new topic' }] : []), ...among(false)];
}
