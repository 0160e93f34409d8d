import { go, type Route } from '../../../shell/route.svelte';
import { refreshStatus } from '../../../shell/status.svelte';
import { toasts } from '../../../ui/toasts.svelte';

/** What must be read before going on. It outlives the screen that brought it about. */
export const outcome = $state({ recoveryCode: '', title: '', notices: [] as string[] });

export const isUnread = () => !!outcome.recoveryCode || outcome.notices.length > 0;

interface Result {
  notices?: string[];
  recovery_code?: string;
}

/** Catches the window up with records that have been written afresh. */
export async function settle(text: string, { notices = [], recovery_code = '' }: Result, to?: Route) {
  Object.assign(outcome, { recoveryCode: recovery_code, title: text, notices });
  // Any Undo that is on offer is for entries that may be gone.
  if (notices.length > 0 || recovery_code) toasts.dismiss();
  else toasts.show({ text });
  if (to) go(to);
  await refreshStatus();
}
