// The only way to Go. The calls, and the types in ./go, are generated from app/desktop/calls.go: one file for each Go package.
export { changes, listenForChanges, task } from './changes.svelte';
export * from './constants';
export * from './failure';
export * from './go';
export * from './keys';
export * from './query.svelte';
export * from './runtime';
export * from './token';
export * from './types';
