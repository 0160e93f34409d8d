// @vitest-environment jsdom
import { flushSync } from 'svelte';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { courses, lessons, listenForChanges, people, progress, query } from '.';
import { Topic, type Change } from './go/app';

let sent: string[];
let emit: (change: Change) => void;
let unmount: () => void;

// These stand in for the two things that Wails gives the page.
beforeEach(() => {
  sent = [];
  const Call = async (name: string, args: unknown[]) => sent.push([name, ...args].join(' '));
  vi.stubGlobal('go', { desktop: { Bridge: { Call } } });
  vi.stubGlobal('runtime', {
    EventsOnMultiple: (event: string, hear: typeof emit) => {
      if (event === 'changed') emit = hear;
    },
  });
  listenForChanges();
});

afterEach(() => unmount());

/** Mounts a query for each read, and waits for their answers. */
async function mount(...reads: (() => Promise<unknown>)[]) {
  let queries: { value: unknown }[] = [];
  unmount = $effect.root(() => {
    queries = reads.map(query);
  });
  await vi.waitUntil(() => queries.every(({ value }) => value !== undefined));
}

function readAfter(change: Change) {
  sent = [];
  emit(change);
  flushSync();
  return sent;
}

test('a change has only what depends on it read again', async () => {
  await mount(
    () => progress.learner('al'),
    () => progress.cards(['bo', 'cy']),
    people.list,
    courses.library,
  );
  const [al, cards] = ['progress.learner al', 'progress.cards bo,cy'];
  expect(readAfter({ topic: Topic.Roster, learners: ['al'] })).toEqual([al, 'people.list']);
  expect(readAfter({ topic: Topic.Roster, learners: ['cy'] })).toEqual([cards, 'people.list']);
  expect(readAfter({ topic: Topic.Courses })).toEqual([al, cards, 'courses.library']);
  expect(readAfter({ topic: Topic.Backups })).toEqual([]);
  expect(readAfter({ topic: Topic.Everything })).toEqual([al, cards, 'people.list', 'courses.library']);
});

test('a read that declares nothing follows every change', async () => {
  await mount(lessons.attention);
  expect(readAfter({ topic: Topic.Backups })).toEqual(['lessons.attention']);
});

test('a query that was answered without a call follows every change', async () => {
  let atHand: string | undefined = 'fetched at launch';
  await mount(async () => atHand ?? people.list());
  atHand = undefined;
  expect(readAfter({ topic: Topic.Roster, learners: ['al'] })).toEqual(['people.list']);
});

test('a call made after an await counts too', async () => {
  await mount(() => courses.library().then(() => progress.learner('al')));
  expect(readAfter({ topic: Topic.Roster, learners: ['bo'] })).toEqual([]);
  expect(readAfter({ topic: Topic.Roster, learners: ['al'] })).toEqual(['courses.library']);
});

test('a query follows the learner whom it now reads, and nobody once it is gone', async () => {
  let learner = $state('al');
  await mount(() => progress.learner(learner));
  flushSync(() => (learner = 'bo'));
  expect(readAfter({ topic: Topic.Roster, learners: ['al'] })).toEqual([]);
  expect(readAfter({ topic: Topic.Roster, learners: ['bo'] })).toEqual(['progress.learner bo']);
  unmount();
  expect(readAfter({ topic: Topic.Everything })).toEqual([]);
});

test('a write waits for the one before it, and a read does not', async () => {
  await mount();
  const writes = [people.rename('al', 'Alma'), people.archive('al', true)];
  await Promise.all([people.list(), ...writes]);
  expect(sent).toEqual(['people.list', 'people.rename al Alma', 'people.archive al true']);
});
