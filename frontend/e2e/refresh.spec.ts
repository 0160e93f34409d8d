// Every screen reads the records again whenever they change, and a backup can do that at any moment.
import type { Page } from '@playwright/test';
import { edit } from './edit';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, choose, heading, startWithAl, tile } from './steps';

interface People {
  List(): Promise<{ id: string }[]>;
  Rename(id: string, name: string): Promise<void>;
}

/** Renames the only learner behind the open dialog, and waits for the screen to have read that. */
async function renameMeanwhile(page: Page, name: string) {
  await page.evaluate(async (name) => {
    const { People } = (window as unknown as { go: { desktop: { People: People } } }).go.desktop;
    for (const { id } of await People.List()) await People.Rename(id, name);
  }, name);
  await expect(page.locator('main')).toContainText(name);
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
