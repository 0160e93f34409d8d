export { default as Concept } from '../features/concept/Concept.svelte';
export { default as Courses } from '../features/courses/Courses.svelte';
export { default as Learner } from '../features/learner/Learner.svelte';
export { default as Practice } from '../features/practice/Practice.svelte';
export { default as Settings } from '../features/settings/Settings.svelte';
export { default as Editor } from '../features/editor/Editor.svelte';
export { default as PaperSheet } from '../features/sheets/PaperSheet.svelte';
export { default as Visit } from '../features/visit/Visit.svelte';
