import { shell } from '../api';

/** Has the window ask before it closes, for as long as something has changes that would be lost. */
export function guardUnsaved(what: string, hasChanges: () => boolean) {
  $effect.root(() => {
    const unsaved = $derived(hasChanges());
    $effect(() => {
      void shell.setUnsaved(what, unsaved);
    });
  });
}
