import { courses } from '../../../api';
import { refreshStatus } from '../../../shell/status.svelte';
import { attempt, toasts } from '../../../ui/toasts.svelte';

async function add(path: string) {
  await courses.addFolder(path);
  await refreshStatus();
}

export function addFolder() {
  attempt(async () => {
    const path = await courses.chooseFolder();
    if (!path) return;
    await add(path);
    toasts.show({ text: `Added ${path}.` });
  });
}

export function removeFolder(path: string) {
  attempt(() => courses.removeFolder(path).then(refreshStatus), {
    text: 'Removed from the library. Its files and all trials are kept.',
    undo: () => add(path),
  });
}
