import { Place, type Flag } from '../../../api/go/progress';
import { go, openConcept } from '../../../shell/route.svelte';

/** Goes to where a flag can be dealt with. */
export function openFlag(learner: string, { place, concept }: Flag) {
  if (place === Place.Calls || place === Place.Explanations) go({ screen: 'review', tab: place });
  else if (place !== Place.Concept) go({ screen: 'learner', learner, tab: place });
  else if (concept) openConcept(learner, concept);
}
