import { createContext } from 'svelte';

/** The course, and the folder within it, whose text is being shown. */
export const [getMediaPlace, setMediaPlace] = createContext<() => { course: string; dir: string }>();
