import type { ProgramKey } from '../../../api/go/visit';

/** The program last chosen or saved, which a learner's page shows. It outlives the page, so that Back returns to it. */
export const chosen = $state<{ learner?: string; key?: ProgramKey }>({});
