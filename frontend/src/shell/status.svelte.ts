import { on } from 'svelte/events';
import { MediaQuery } from 'svelte/reactivity';
import { safekeeping, shell, Theme, type AppStatus } from '../api';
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
  go({ screen: 'dashboard' });
  await refreshStatus();
}

export async function setInstructor(name: string) {
  await shell.setInstructor(name);
  await refreshStatus();
}

const locking = new EventTarget();

/** Calls back just before the window locks, while a write still gets through. Returns a function that stops that. */
export const beforeLocking = (callback: () => void) => on(locking, 'lock', callback);

export function lock() {
  locking.dispatchEvent(new Event('lock'));
  toasts.dismiss();
  attempt(() => safekeeping.lock().then(refreshStatus));
}
