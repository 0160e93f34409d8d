import { people, query } from '../../../api';

/** Follows the name of the learner whose programs are shown. It is empty if there is none. */
export function ownerName(learner: () => string | undefined) {
  const everyone = query(people.list);
  return () => everyone.value?.find(({ id }) => id === learner())?.name ?? '';
}
