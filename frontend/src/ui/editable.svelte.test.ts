import { expect, test } from 'vitest';
import { editable } from './editable.svelte';

function editing(first: string[]) {
  let read = $state.raw(first);
  return { steps: editable(() => read), refresh: (next: string[]) => (read = next) };
}

test('a value follows the records until it is set, and again once it is reset', () => {
  const { steps, refresh } = editing(['a']);
  refresh(['b']);
  expect([steps.value, steps.edited]).toEqual([['b'], false]);
  steps.value = ['mine'];
  refresh(['c']);
  expect([steps.value, steps.edited]).toEqual([['mine'], true]);
  steps.reset();
  expect(steps.value).toEqual(['c']);
});

test('the read that follows one write does not undo a later edit', async () => {
  const { steps, refresh } = editing([]);
  await steps.store(['a'], () => Promise.resolve());
  expect(steps.value).toEqual(['a']);

  const second = steps.store(['a', 'b'], () => Promise.resolve());
  refresh(['a']);
  expect(steps.value).toEqual(['a', 'b']);
  await second;
  expect(steps.value).toEqual(['a', 'b']);

  refresh(['a', 'b', 'a review that fell due']);
  expect(steps.value).toEqual(['a', 'b', 'a review that fell due']);
});

test('a value that could not be stored is not shown', async () => {
  const { steps } = editing(['a']);
  await expect(steps.store(['b'], () => Promise.reject(new Error('full')))).rejects.toThrow('full');
  expect(steps.value).toEqual(['a']);
});
