// What most starts never show, so that the first screen does not wait for it.
export { default as PassphraseDialog } from './PassphraseDialog.svelte';
export { default as Remedy } from './Remedy.svelte';
export { default as Setup } from './Setup.svelte';
