import { mkdir, readFile, rename, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { addLearner, button, choose, heading } from './steps';
import { defineBehaviour } from './therapist';

const passphrase = 'plum kettle fox';
const course = 'Electrical Fundamentals';

async function typeTwice(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel('The same again').fill(text);
}

async function setUp(app: App, page: Page) {
  app.firstStart = true;
  await app.start('--instructor', 'Tutor');
  await typeTwice(page, 'Passphrase', passphrase);
  await inspect(page, 'setup', heading(page, 'Welcome to Foothold'));
  await button(page, 'Protect my records').click();
  await inspect(page, 'recovery code', heading(page, 'Your Foothold recovery code'));
  const code = await page.locator('code').innerText();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('nav')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  await expect(page.locator('nav')).toBeVisible();
  await page.getByRole('checkbox').check();
  await button(page, 'Go on').click();
  return code;
}

async function unlock(page: Page, secret: string) {
  await page.getByRole('dialog', { name: 'Foothold is locked' }).locator('input').fill(secret);
  await page.keyboard.press('Enter');
}

async function openSafety(page: Page) {
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Passphrase and backups' }).check();
}

async function openToMerge(page: Page, file: string) {
  await openSafety(page);
  await button(page, 'Merge a file…').click();
  await answerFileDialog('Open a backup or bundle', file);
  await page.getByLabel('Its passphrase').fill(passphrase);
  await inspect(page, 'encrypted file', button(page, 'Open it'));
  await button(page, 'Open it').click();
}

test('the first start protects the records, and the recovery code leads to a new passphrase', async ({
  app,
  page,
}) => {
  const code = await setUp(app, page);
  await addLearner(page, 'Wilhelmina', course);
  await app.restart();
  expect((await readFile(join(app.dataDir, 'records.db'))).includes('Wilhelmina')).toBe(false);

  await unlock(page, 'plum kettle box');
  await inspect(page, 'wrong passphrase', page.getByText('neither the passphrase nor the recovery code'));
  await button(page, 'I have forgotten it').click();
  await unlock(page, code.toLowerCase());
  await typeTwice(page, 'New passphrase', 'slate onion drum');
  await inspect(page, 'new passphrase', button(page, 'Change it'));
  await button(page, 'Change it').click();
  await expect(page.getByText('The passphrase is changed.')).toBeVisible();
  await expect(page.getByText('Wilhelmina').first()).toBeVisible();

  await openSafety(page);
  await button(page, 'Change the passphrase…').click();
  await page.getByLabel('Present passphrase').fill(passphrase);
  await typeTwice(page, 'New passphrase', passphrase);
  await page.keyboard.press('Enter');
  await inspect(page, 'refused', page.getByRole('alert'));
  await button(page, 'Cancel').click();
  await page.keyboard.press('Control+l');
  await unlock(page, 'slate onion drum');
  await inspect(page, 'protected', button(page, 'Lock now'));
});

test('an idle window locks and keeps what was typed, but not in front of a learner', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await setUp(app, page);
  await addLearner(page, 'Al', course);
  await choose(page, 'More for this learner', 'Rename');
  await page.getByLabel('Learner’s name').fill('Half typ');
  await page.clock.fastForward('11:00');
  await expect(heading(page, 'Foothold is locked')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(heading(page, 'Al')).toBeHidden();
  await unlock(page, passphrase);
  await expect(page.getByLabel('Learner’s name')).toHaveValue('Half typ');
  await expect(page.getByLabel('Learner’s name')).toBeFocused();
  await button(page, 'Cancel').click();

  await button(page, /^Practise/)
    .first()
    .click();
  await expect(button(page, 'Stop')).toBeVisible();
  await page.clock.fastForward('30:00');
  await button(page, 'Try it').click();
  await page.clock.fastForward('01:01:00');
  await unlock(page, passphrase);
  await expect(button(page, 'I don’t know')).toBeVisible();
});

test('an observation stops while the window is locked, and then goes on', async ({ app, page }) => {
  await setUp(app, page);
  await addLearner(page, 'Al', course);
  await defineBehaviour(page, 'Shouting');
  await button(page, 'Observe now').click();
  const timer = page.getByRole('timer', { includeHidden: true });
  await expect(timer).toContainText('observed');
  await page.keyboard.press('Control+l');
  await expect(heading(page, 'Foothold is locked')).toBeVisible();
  await expect(timer).toContainText('Paused');
  await unlock(page, passphrase);
  await expect(timer).toContainText('observed');
  await page.keyboard.press('q');
  await expect(button(page, /^Shouting/)).toContainText('1');
});

test('the sample goes on working while the own records are locked', async ({ app, page }) => {
  await page.clock.install();
  await setUp(app, page);
  await page.getByRole('button', { name: 'Look around a sample' }).click();
  await page.getByText('Finch').first().click({ timeout: 60_000 });
  await page.clock.fastForward('11:00');
  await choose(page, 'More for this learner', 'Rename');
  await page.getByLabel('Learner’s name').fill('Goldfinch');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Goldfinch')).toBeVisible();
  await button(page, 'Leave the sample').click();
  await expect(heading(page, 'Foothold is locked')).toBeVisible();
});

test('going without a passphrase is a choice, and it and a failed backup show', async ({ app, page }) => {
  app.firstStart = true;
  await app.start('--instructor', 'Tutor');
  await button(page, 'Go without a passphrase…').click();
  await inspect(page, 'going without', button(page, 'Go without'));
  await button(page, 'Go without').click();
  await button(page, 'Not encrypted').click();
  await inspect(page, 'unprotected', button(page, 'Set a passphrase…'));

  await writeFile(join(app.dataDir, 'backups'), 'in the way of the folder');
  await button(page, 'Today').click();
  await addLearner(page, 'Al', course);
  await page.getByRole('radio', { name: 'Notes' }).check();
  await inspect(page, 'no notes', heading(page, 'No notes yet'));
  await button(page, 'Not encrypted').click();
  await button(page, 'Back up now').click();
  await inspect(page, 'failed backup', page.getByText('The last backup failed.'));
});

test('an erased learner stays out of a merge, and damage leads to a backup', async ({ app, page }) => {
  test.slow();
  const file = join(app.scratch, 'both.foothold');
  await app.start('--instructor', 'Tutor');
  for (const name of ['Osric', 'Wilhelmina']) {
    await button(page, 'Today').click();
    await addLearner(page, name, course);
  }
  await openSafety(page);
  await button(page, 'Save a file…').click();
  await typeTwice(page, 'The file’s passphrase', passphrase);
  await inspect(page, 'pack', button(page, 'Choose where to save…'));
  await button(page, 'Choose where to save…').click();
  await answerFileDialog('Save the records', file);
  await expect(page.getByText(`Saved ${file}`)).toBeVisible();

  await button(page, 'Today').click();
  await page.getByText('Wilhelmina').first().click();
  await choose(page, 'More for this learner', 'Erase');
  await page.getByLabel('Type “erase”').fill('erase');
  await inspect(page, 'erase', page.getByText('It cannot be undone'));
  await button(page, 'Erase').click();
  await expect(page.getByText('The learner is erased.')).toBeVisible();

  await openToMerge(page, file);
  await inspect(page, 'merge', page.getByRole('checkbox', { name: 'Bring back Wilhelmina' }));
  await button(page, 'Merge').click();
  await expect(page.getByText('The file had nothing new.')).toBeVisible();
  await button(page, 'Restore from a file…').click();
  await answerFileDialog('Open a backup or bundle', join(app.dataDir, 'settings.json'));
  await inspect(page, 'unusable', heading(page, 'This file cannot be used'));
  await button(page, 'Close').click();
  await inspect(page, 'safety', page.getByRole('combobox', { name: 'Backup' }));

  await app.kill();
  await truncate(join(app.dataDir, 'records.db'), 5000);
  await app.restart();
  await inspect(page, 'damaged', button(page, /^Restore the backup of/));
  await button(page, /^Restore the backup of/).click();
  await inspect(page, 'restore', button(page, 'Restore'));
  await button(page, 'Restore').click();
  await expect(page.getByText('Restored 1 learner and 0 trials.')).toBeVisible();
  await expect(page.getByText('Osric').first()).toBeVisible();

  await addLearner(page, 'Wilhelmina', course);
  await openToMerge(page, file);
  await page.getByRole('checkbox', { name: 'Bring back Wilhelmina' }).check();
  await button(page, 'Merge').click();
  await inspect(page, 'notices', page.getByText('Two records are called Wilhelmina'));
  await button(page, 'Close').click();
  await button(page, 'Today').click();
  await page.getByText('Wilhelmina').first().click();
  await choose(page, 'More for this learner', 'Join');
  await inspect(page, 'join', button(page, 'Join'));
  await button(page, 'Join').click();
  await expect(page.getByText('The two records are now one.')).toBeVisible();
});

test('a recovery code that was never confirmed is offered again', async ({ app, page }) => {
  app.firstStart = true;
  await app.start('--instructor', 'Tutor');
  await typeTwice(page, 'Passphrase', passphrase);
  await button(page, 'Protect my records').click();
  const code = await page.locator('code').innerText();
  await app.restart();
  await unlock(page, passphrase);
  await expect(page.locator('code')).toHaveText(code);
  await page.getByRole('checkbox').check();
  await button(page, 'Go on').click();
  await expect(page.locator('code')).toBeHidden();
  await app.restart();
  await unlock(page, passphrase);
  await button(page, 'Settings').click();
});

/** Gives another laptop two learners, and returns the arguments that name it. */
async function otherLaptop(app: App) {
  const other = ['--data', 'other', '--instructor', 'Sam'];
  await writeFile(join(app.scratch, 'both.csv'), 'learner,concept,outcome\nOsric,a,1\nWilhelmina,a,1\n');
  await app.cli(...other, 'import', 'trials', 'both.csv');
  return other;
}

test('a laptop that starts with a merge asks who is teaching, and a bundle replaces nobody unasked', async ({
  app,
  page,
}) => {
  test.slow();
  const other = await otherLaptop(app);
  await app.cli(...other, 'backup', '--out', 'all.foothold');
  await app.cli(...other, 'backup', '--out', 'Osric.foothold', '--learner', 'Osric');
  const recent = join(app.dataDir, '..', 'data', 'recently-used.xbel');
  const bookmark = (file: string, program: string) =>
    `<bookmark href="file:///${file}"><info><metadata owner="http://freedesktop.org"><mime:mime-type type="text/plain"/><bookmark:applications><bookmark:application name="${program}" exec="${program}" count="1"/></bookmark:applications></metadata></info></bookmark>`;
  await mkdir(dirname(recent), { recursive: true });
  await writeFile(
    recent,
    `<xbel version="1.0" xmlns:bookmark="http://www.freedesktop.org/standards/desktop-bookmarks" xmlns:mime="http://www.freedesktop.org/standards/shared-mime-info">${bookmark('Wilhelmina.csv', 'foothold')}${bookmark('shopping.txt', 'editor')}</xbel>`,
  );

  await app.start();
  await openSafety(page);
  await button(page, 'Merge a file…').click();
  await answerFileDialog('Open a backup or bundle', join(app.scratch, 'all.foothold'));
  await button(page, 'Merge').click();
  await inspect(page, 'who is teaching', heading(page, 'Who is teaching on this computer?'));
  await page.getByRole('dialog').getByLabel('Your name').fill('Robin');
  await button(page, 'Go on').click();

  await button(page, 'Restore from a file…').click();
  await answerFileDialog('Open a backup or bundle', join(app.scratch, 'Osric.foothold'));
  await inspect(page, 'bundle', page.getByText('would go: Wilhelmina'));
  await expect(button(page, 'Restore')).toBeDisabled();
  await button(page, 'Merge instead').click();
  await button(page, 'Merge').click();
  await expect(page.getByText('The file had nothing new.')).toBeVisible();
  expect(await readFile(join(app.dataDir, 'settings.json'), 'utf8')).toContain('Robin');
  expect((await readFile(recent, 'utf8')).match(/href="[^"]*"/g)).toEqual(['href="file:///shopping.txt"']);
  const windowsOwn = await readFile(join(app.dataDir, 'window', 'recently-used.xbel'), 'utf8').catch(
    () => '',
  );
  expect(windowsOwn).not.toContain('Osric');
});

test('a restored laptop carries on with the second folder, and Today says when that is behind', async ({
  app,
  page,
}) => {
  const stick = join(app.scratch, 'stick');
  const file = join(stick, 'Foothold backups OLD', '00007_2026-11-02T090000Z_daily.foothold');
  await app.cli(...(await otherLaptop(app)), 'backup', '--out', 'all.foothold');
  await mkdir(dirname(file), { recursive: true });
  await rename(join(app.scratch, 'all.foothold'), file);
  expect((await app.cli('restore', file)).stdout).toContain('--keep-copying');

  await app.start();
  await inspect(page, 'offer', button(page, 'Carry on with that folder'));
  await openSafety(page);
  await inspect(page, 'offer in Settings', button(page, 'Choose a folder…'));
  await button(page, 'Carry on with that folder').click();
  await expect(page.getByText('The second copy is up to date.')).toBeVisible();

  await rename(stick, `${stick} unplugged`);
  await button(page, 'Back up now').click();
  await inspect(page, 'unplugged', page.getByText('Backed up on this computer only.'));
  await button(page, 'Today').click();
  await inspect(page, 'behind', page.getByText('The second copy is from'));
  await rename(`${stick} unplugged`, stick);
  await button(page, 'Copy now').click();
  await expect(page.getByText('The second copy is from')).toBeHidden();
});

test('an older file asks the newer backups who has been erased', async ({ app, page }) => {
  test.slow();
  await app.cli(...(await otherLaptop(app)), 'backup', '--out', 'older.foothold');
  await setUp(app, page);
  await openSafety(page);
  await button(page, 'Merge a file…').click();
  await answerFileDialog('Open a backup or bundle', join(app.scratch, 'older.foothold'));
  await button(page, 'Merge').click();
  await button(page, 'Back up now').click();
  await expect(page.getByText('Backed up, and checked.')).toBeVisible();
  await button(page, 'Today').click();
  await page.getByText('Wilhelmina').first().click();
  await choose(page, 'More for this learner', 'Erase');
  await page.getByLabel('Type “erase”').fill('erase');
  await button(page, 'Erase').click();
  await expect(page.getByText('The learner is erased.')).toBeVisible();

  await app.kill();
  await truncate(join(app.dataDir, 'records.db'), 5000);
  await app.restart();
  await button(page, 'Restore from a file…').click();
  await answerFileDialog('Open a backup or bundle', join(app.scratch, 'older.foothold'));
  await page.getByLabel('The passphrase of your newer backups').fill(passphrase);
  await page.keyboard.press('Tab');
  await inspect(page, 'older file', page.getByRole('checkbox', { name: 'Bring back Wilhelmina' }));
  await button(page, 'Restore').click();
  await expect(page.getByText('Restored 1 learner')).toBeVisible();
});
