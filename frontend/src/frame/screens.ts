import { BookOpen, ChartSpline, Inbox, Settings, Users, type LucideIcon } from '@lucide/svelte';
import type { Component, ComponentProps } from 'svelte';
import * as dashboard from '../features/pages/dashboard/Dashboard.svelte';
import { go } from '../shell/route.svelte';
import type { KeyGroups } from '../ui/hotkeys';

/** A screen's file. It may export its `keys`, for the list of them. */
export interface ScreenFile {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- ScreenRoute has each screen's own props
  default: Component<any>;
  keys?: KeyGroups;
}

interface Screen {
  load: () => ScreenFile | Promise<ScreenFile>;
  /** Its entry in the navigation bar. */
  entry?: { title: string; icon: LucideIcon; shortcut: string };
  /** The screen whose entry is lit while this one shows, if not its own or the dashboard's. */
  under?: string;
  /** A session has the whole window, since the learner can see it. */
  session?: boolean;
}

// The dashboard is drawn first. The rest, with maths and charts, loads while the user is still reading it.
const table = {
  dashboard: { load: () => dashboard, entry: { title: 'Today', icon: Users, shortcut: 't' } },
  learner: { load: () => import('../features/pages/learner/Learner.svelte') },
  concept: { load: () => import('../features/pages/concept/Concept.svelte') },
  session: { load: () => import('../features/pages/learner/Transcript.svelte') },
  practice: { load: () => import('../features/tutoring/practice/Practice.svelte'), session: true },
  summary: { load: () => import('../features/tutoring/lessons/Summary.svelte') },
  placement: { load: () => import('../features/tutoring/placement/Placement.svelte'), session: true },
  placed: { load: () => import('../features/tutoring/placement/Result.svelte') },
  exam: { load: () => import('../features/tutoring/exams/Exam.svelte'), session: true },
  examined: { load: () => import('../features/tutoring/exams/Result.svelte') },
  school: { load: () => import('../features/tutoring/school/SchoolWork.svelte') },
  marking: { load: () => import('../features/tutoring/homework/Marking.svelte') },
  visit: { load: () => import('../features/therapy/visit/Visit.svelte'), session: true },
  sheet: { load: () => import('../features/therapy/datasheets/PaperSheet.svelte') },
  editor: { load: () => import('../features/therapy/editor/Editor.svelte'), under: 'courses' },
  review: {
    load: () => import('../features/pages/review/Review.svelte'),
    entry: { title: 'Review', icon: Inbox, shortcut: 'v' },
  },
  courses: {
    load: () => import('../features/authoring/studio/Courses.svelte'),
    entry: { title: 'Courses', icon: BookOpen, shortcut: 'c' },
  },
  models: {
    load: () => import('../features/modelling/models/Models.svelte'),
    entry: { title: 'Models', icon: ChartSpline, shortcut: 'm' },
  },
  settings: {
    load: () => import('../features/pages/settings/Settings.svelte'),
    entry: { title: 'Settings', icon: Settings, shortcut: ',' },
  },
};

type Name = keyof typeof table;
type PropsOf<N extends Name> = ComponentProps<Awaited<ReturnType<(typeof table)[N]['load']>>['default']>;

/** A route is a screen's name and its props, less those that every screen is offered. */
export type ScreenRoute = { [N in Name]: { screen: N } & Omit<PropsOf<N>, 'status' | 'simulated'> }[Name];

export const screens: Record<Name, Screen> = table;
const names = Object.keys(table) as Name[];

export const entries = names.flatMap((screen) => {
  const { entry } = screens[screen];
  return entry ? [{ ...entry, screen, open: () => go({ screen } as ScreenRoute) }] : [];
});

const loaded: Partial<Record<Name, ScreenFile>> = { dashboard };

async function load(name: Name) {
  const file = await screens[name].load();
  loaded[name] = file;
  return file;
}

/** A file that has been loaded comes with no wait, so that no key is lost between two screens. */
export const fileOf = (name: Name) => loaded[name] ?? load(name);
export const loadAll = async () =>
  new Map(await Promise.all(names.map(async (name) => [name, await fileOf(name)] as const)));
