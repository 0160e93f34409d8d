import { MediaQuery } from 'svelte/reactivity';
import { shell, Theme, type AppStatus } from '../api';
import { safe } from '../api/safe';
import { attempt, toasts } from '../ui/toasts.svelte';
import { go } from './route.svelte';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
let current = $state.raw<AppStatus>();

export const status = {
  get current() {
    return current;
  },
  get dark() {
    return current?.theme === Theme.Dark || (current?.theme !== Theme.Light && systemIsDark.current);
  },
};

export async function refreshStatus() {
  current = await shell.status();
}

/** Turns to the sample practice or to the user's own records. */
export async function showRecords(which: 'own' | 'sample' | 'fresh sample') {
  toasts.dismiss(); // its Undo would act on the other records
  current = undefined;
  await (which === 'own' ? shell.showOwn() : shell.showSample(which === 'fresh sample'));
  go({ screen: 'today' });
  await refreshStatus();
}

export async function setInstructor(name: string) {
  await shell.setInstructor(name);
  await refreshStatus();
}

export function lock() {
  toasts.dismiss();
  attempt(() => safe.lock().then(refreshStatus));
}
