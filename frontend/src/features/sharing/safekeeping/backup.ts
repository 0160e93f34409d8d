import { safekeeping } from '../../../api';
import { toasts } from '../../../ui/toasts.svelte';

/** Makes a backup, and says how far it got. */
export async function backUpNow() {
  const { backups, trouble } = await safekeeping.backUp();
  if (backups.length === 0) toasts.show({ text: 'There are no learners to back up yet.' });
  else if (trouble.copy) toasts.show({ text: 'Backed up on this computer only. No second copy was made.' });
  else toasts.show({ text: 'Backed up, and checked.' });
}
