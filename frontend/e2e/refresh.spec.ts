// A screen reads again whenever what it shows changes, and that can happen at any moment.
import type { Page } from '@playwright/test';
import { edit } from './edit';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, choose, heading, startWithAl, tile } from './steps';

interface WithBridge {
  go: { desktop: { Bridge: { Call: (name: string, args: unknown[]) => Promise<unknown> } } };
}

/** Makes a call behind the screen's back. */
const call = (page: Page, name: string, ...args: unknown[]) =>
  page.evaluate(({ name, args }) => (window as unknown as WithBridge).go.desktop.Bridge.Call(name, args), {
    name,
    args,
  });

/** Renames the first learner behind the open dialog, and waits for the screen to have read that. */
async function renameMeanwhile(page: Page, name: string) {
  const [first] = (await call(page, 'people.list')) as { id: string }[];
  await call(page, 'people.rename', first?.id, name);
  await expect(page.locator('main')).toContainText(name);
}

/** Returns a list that grows by the name of each call that the page sends. */
function logCalls(page: Page) {
  const names: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) =>
      names.push(...(/(?<="args":\[")[\w.]+/.exec(String(payload)) ?? [])),
    ),
  );
  return names;
}

const radio = (page: Page, name: string | RegExp) => page.getByRole('dialog').getByRole('radio', { name });

test('a refresh leaves a chosen way of writing numbers', async ({ app, page }) => {
  await startWithAl(app, page);
  await choose(page, 'More for this learner', 'How they write numbers');
  await radio(page, '1.250,5').check();
  await renameMeanwhile(page, 'Alma');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await app.restart();
  await page.getByText('Alma', { exact: true }).click();
  await choose(page, 'More for this learner', 'How they write numbers');
  await expect(radio(page, '1.250,5')).toBeChecked();
});

for (const [item, label] of [
  ['Export', 'Of'],
  ['Send to another laptop', 'Whose'],
] as const) {
  test(`a refresh leaves whose records “${item}” takes`, async ({ app, page }) => {
    await startWithAl(app, page);
    await choose(page, 'More for this learner', item);
    const whose = page.getByRole('combobox', { name: label });
    await whose.selectOption('Every learner');
    await renameMeanwhile(page, 'Alma');
    await expect(heading(page, 'Alma')).toBeVisible();
    await expect(whose).toHaveValue('');
  });
}

test('a refresh leaves an override as it was filled in, even one that fails', async ({ app, page }) => {
  const file = await startWithAl(app, page);
  await tile(page, 'Doubling').click();
  await button(page, 'Override…').click();
  await radio(page, /^Not mastered/).check();
  await page.getByLabel('Reason').fill('Guessed');

  await edit(file, 'doubling', 'twice');
  await inspect(page, 'failed-refresh', page.getByText('What is shown is from before.'));
  await edit(file, 'twice', 'doubling');
  await expect(page.getByText('What is shown is from before.')).toBeHidden();
  await expect(radio(page, /^Not mastered/)).toBeChecked();
  await expect(page.getByLabel('Reason')).toHaveValue('Guessed');
});

test('a write to one learner has only that learner’s screen read again', async ({ app, page }) => {
  const sent = logCalls(page);
  const times = (name: string) => sent.filter((other) => other === name).length;
  await startWithAl(app, page);
  await expect(tile(page, 'Doubling')).toBeVisible();
  await choose(page, 'More for this learner', 'Enrol in a course');
  await expect(page.getByRole('checkbox').first()).toBeVisible();

  sent.length = 0;
  const bo = await call(page, 'people.add', 'Bo', []);
  await call(page, 'people.rename', bo, 'Bob');
  // Changes are heard in order, so any reads for Bob's have been sent once this one shows.
  await renameMeanwhile(page, 'Alma');
  expect(times('progress.learner')).toBe(1);
  expect(times('courses.library')).toBe(0);
});
