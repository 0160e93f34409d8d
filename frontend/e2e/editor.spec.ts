import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { addLearner, button, choose, heading } from './steps';

test.slow();

const word = join(import.meta.dirname, '../../courses/early-learner/sounds/cat.wav');
const templatesFile = (app: App) => join(app.dataDir, 'courses/my-templates/course.yaml');
const number = (page: Page, name: string) => page.getByRole('spinbutton', { name });

async function addAl(app: App, page: Page) {
  await app.start('--instructor', 'Sam');
  await addLearner(page, 'Al', 'Early Learner');
}

async function showLibrary(page: Page) {
  await button(page, 'Courses').click();
  await button(page, 'New therapy program').click();
}

async function openTuning(app: App, page: Page) {
  await addAl(app, page);
  await button(page, 'Settings for this learner').click();
}

async function openEditor(app: App, page: Page) {
  await addAl(app, page);
  await showLibrary(page);
  await expect(heading(page, 'Programs')).toBeVisible();
}

async function start(page: Page, kind: string, name: string, ...targets: string[]) {
  await button(page, 'New program').click();
  await page.getByRole('radio', { name: kind }).check();
  await button(page, 'Start').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  for (const target of targets) {
    await page.getByLabel(/^New (target|step)$/).fill(target);
    await page.keyboard.press('Enter');
  }
}

/** Saves part of the screen as a picture, which differs from one of any other width. */
async function photo(app: App, page: Page, name: string, width: number) {
  const path = join(app.scratch, name);
  await page.screenshot({ path, clip: { x: 0, y: 0, width, height: 90 } });
  return path;
}

/** Sends the event by which Wails reports a drop, since a browser's own drops have no paths. */
async function drop(on: Locator, paths: string[]) {
  await on.scrollIntoViewIfNeeded();
  await on.evaluate((element, paths) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { wails } = window as unknown as { wails: { EventsNotify: (event: string) => void } };
    wails.EventsNotify(
      JSON.stringify({ name: 'wails:file-drop', data: [x + width / 2, y + height / 2, paths] }),
    );
  }, paths);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the editor’s screens, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await openTuning(app, page);
    await number(page, 'Percentage right').fill('80');
    await inspect(page, 'tuning', page.getByText('The program has: 90'));
    await button(page, 'Cancel').click();
    await showLibrary(page);
    await inspect(page, 'programs', button(page, 'Duplicate Matching colours'));
    await button(page, 'New program').click();
    await inspect(page, 'kinds', page.getByRole('radio', { name: 'At the table' }));
    await button(page, 'Cancel').click();
    await button(page, 'Duplicate Quantity, numeral and word').click();
    await page.getByLabel('Name of target 1').fill('');
    await inspect(page, 'form', page.getByText('Give this one a name.'));
    await button(page, /^Sample for Two/).click();
    await inspect(page, 'stimulus', button(page, 'Remove picture'));
  });
}

test('dropped photos and sounds make a program, and bad files are named', async ({ app, page }) => {
  await addAl(app, page);
  await start(page, 'Word to picture', 'Pets');
  const sound = join(app.scratch, 'cat.wav');
  const garbled = join(app.scratch, 'garbled.wav');
  const tagged = Buffer.concat([
    await readFile(word),
    Buffer.from('LIST\x14\0\0\0INFOINAM\x08\0\0\0Said Al\0'),
  ]);
  tagged.writeUInt32LE(tagged.length - 8, 4);
  await writeFile(sound, tagged);
  await writeFile(garbled, 'RIFF\x24\0\0\0WAVEnothing that can be played');
  const [cat, dog] = [await photo(app, page, 'cat.png', 90), await photo(app, page, 'dog.png', 120)];

  await drop(page.getByText('Drop photos and sounds here'), [cat, garbled, sound, dog]);
  await expect(page.getByRole('alert')).toContainText('garbled.wav cannot be played');
  await expect(heading(page, '2 targets')).toBeVisible();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Sound for cat: a sound')).toBeVisible();

  await drop(button(page, 'Sound for dog: empty'), [sound]);
  await expect(page.getByRole('listitem').nth(1)).toContainText('have the same sound');
  await button(page, 'Sound for dog: a sound').click();
  await button(page, 'Remove sound').click();
  await button(page, 'Done').click();
  await button(page, 'Save program').click();
  await expect(heading(page, 'Al')).toBeVisible();
  await expect(heading(page, 'Pets'), 'on Al’s page, ready to teach').toBeVisible();

  await app.kill();
  const { stdout: log } = await app.cli('export', 'trials', '--format', 'json');
  await app.restart();
  const kept = /kept\/\w+\.wav/.exec(log)?.[0] ?? '';
  const samples = await (
    await page.request.get(new URL(`/media/my-programs/${kept}`, page.url()).href)
  ).body();
  expect([samples.includes('Said Al'), samples.subarray(44).some((byte) => byte > 0)]).toEqual([false, true]);
  const picture = /kept\/\w+\.jpg/.exec(log)?.[0] ?? '';
  const served = await page.request.get(new URL(`/media/my-programs/${picture}`, page.url()).href);
  expect([served.headers()['content-type'], served.headers()['cache-control']]).toEqual([
    'image/jpeg',
    'no-store',
  ]);
  expect(await readdir(app.dataDir)).not.toContain('courses');
});

test('a learner’s program is theirs alone until it is copied', async ({ app, page }) => {
  await addAl(app, page);
  await start(page, 'At the table', 'Al’s words', 'Ball');
  await page.getByLabel('Notes for whoever teaches it').fill('Has epilepsy.');
  await button(page, 'Save program').click();
  await inspect(page, 'own', heading(page, 'Al’s words'));
  await expect(page.getByText('Saved Al’s words.')).toBeVisible();

  await choose(page, 'More for this program', 'Save as a template');
  await expect(page.getByLabel('Notes for whoever teaches it')).toHaveValue('');
  await inspect(page, 'template', page.getByText('not protected by your passphrase'));
  await page.getByLabel('Name', { exact: true }).fill('First words');
  await button(page, 'Save program').click();
  await expect(heading(page, 'Al’s words')).toBeVisible();

  await button(page, 'Today').click();
  await addLearner(page, 'Bea', 'Early Learner');
  await button(page, 'Copy a program').click();
  await inspect(page, 'to-copy', heading(page, 'Programs for Bea'));
  await expect(page.getByText('Al’s words')).toBeHidden();
  await button(page, 'Copy First words').click();
  await button(page, 'Save program').click();
  await expect(heading(page, 'Bea')).toBeVisible();

  await choose(page, 'More for this program', 'Copy to another learner');
  await page.getByLabel('Who it is for').selectOption('Al');
  await inspect(page, 'copy', heading(page, 'Copy First words'));
  await button(page, 'Copy').click();
  await button(page, 'Save program').click();
  await expect(heading(page, 'Al')).toBeVisible();
  await choose(page, 'More for this program', 'Delete');
  await button(page, 'Delete').click();
  await expect(heading(page, 'First words')).toBeHidden();

  await choose(page, 'More for this learner', 'Erase');
  await inspect(page, 'erase', page.getByRole('checkbox', { name: 'Keep Al’s words as a template' }));
});

test('a routine is reordered, and a removed step comes back', async ({ app, page }) => {
  await openEditor(app, page);
  await start(page, 'Steps of a routine', 'Snack', 'Eat', 'Sit', 'Tidy');
  await button(page, 'Move Sit up').click();
  await expect(button(page, 'Move Sit down')).toBeFocused();
  await button(page, 'Remove Eat').click();
  await button(page, 'Undo').click();
  await number(page, 'Sessions in a row').fill('0');
  await expect(page.getByText('must be from 1 to 20')).toBeVisible();
  await number(page, 'Sessions in a row').fill('5');
  await number(page, 'Sessions in a row').fill('5.5');
  await expect(page.getByText('This takes a whole number, so it is still 5.')).toBeVisible();
  await expect(page.getByText('in 5 sessions in a row')).toBeVisible();
  await inspect(page, 'routine', button(page, 'Card for Sit: empty'));
  await page.getByLabel('New step').fill('Typed last');
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Sit, Eat, Tidy, Typed last')).toBeVisible();

  await choose(page, 'More for Snack', 'Delete');
  await inspect(page, 'delete', heading(page, 'Delete Snack?'));
  await button(page, 'Delete').click();
  await expect(page.getByText('None yet.')).toBeVisible();
});

test('unsaved work outlasts another screen, and a change to the file', async ({ app, page }) => {
  await openEditor(app, page);
  await start(page, 'At the table', 'Play', 'Ball');
  await button(page, 'Save program').click();
  await button(page, 'Edit Play').click();
  await page.getByLabel('Name of target 1').fill('Football');
  await button(page, 'Back to the programs').click();
  await inspect(page, 'discard', heading(page, 'Discard your changes?'));
  await button(page, 'Keep editing').click();

  await button(page, 'Today').click();
  await expect(page.getByText('not saved yet')).toBeVisible();
  await button(page, /^Al/).click();
  await showLibrary(page);
  await expect(page.getByLabel('Name of target 1')).toHaveValue('Football');

  await writeFile(
    templatesFile(app),
    (await readFile(templatesFile(app), 'utf8')).replace('trials: 10', 'trials: 7'),
  );
  await button(page, 'Save program').click();
  await inspect(page, 'conflict', heading(page, 'The program has changed'));
  await button(page, 'Save mine anyway').click();
  await expect(page.getByText(/the file as it was is kept in .*\.bak/)).toBeVisible();
  expect(await readFile(templatesFile(app), 'utf8')).toContain('name: Football');
});

test('a learner’s own settings are kept, marked and reset', async ({ app, page }) => {
  await openTuning(app, page);
  await page.getByLabel('Strategy').selectOption('Constant delay');
  await number(page, 'Tokens to earn').fill('3');
  await button(page, 'Save settings').click();
  await expect(page.getByText('Own settings', { exact: true })).toBeVisible();

  await button(page, 'Settings for this learner').click();
  await expect(page.getByText('The program has: Most to least')).toBeVisible();
  await button(page, 'Reset “Tokens to earn”').click();
  await expect(number(page, 'Tokens to earn')).toHaveValue('5');
  await button(page, 'Reset all').click();
  await button(page, 'Save settings').click();
  await expect(page.getByText('Own settings', { exact: true })).toBeHidden();
});

test('a photo is chosen, and its program exported, in the system’s dialogs', async ({ app, page }) => {
  test.skip(process.platform !== 'linux', 'The native dialogs are driven through X.');
  await openEditor(app, page);
  const cup = await photo(app, page, 'cup.png', 90);
  await button(page, 'Duplicate Matching shapes').click();
  await button(page, 'Choose files…').click();
  await answerFileDialog('Add pictures or sounds', cup);
  await expect(button(page, 'Sample for cup: a picture')).toBeVisible();
  await button(page, 'Save program').click();

  await choose(page, 'More for Matching shapes (copy)', 'Export');
  await answerFileDialog('Export the program to a folder', app.scratch);
  await expect(page.getByText(/^Exported to/)).toBeVisible();
  const { stdout } = await app.cli('check', join(app.scratch, 'matching-shapes-copy'));
  expect(stdout).toMatch(/7 concepts.*0 errors, 0 warnings/s);
});

test('a new program’s prompts suit its skill, and physical guidance has to be added', async ({
  app,
  page,
}) => {
  await addAl(app, page);
  await start(page, 'Speech', 'Sounds', 'Baa');
  const first = page.getByLabel('Prompt level 1');
  await expect(first).toHaveValue('full model');
  await page.getByLabel('Kind of skill').selectOption('Choosing');
  await expect(first).toHaveValue('model');
  await button(page, 'Add partial physical').click();
  await expect(first).toHaveValue('partial physical');
  await inspect(page, 'skill', number(page, 'Choices laid out'));
});
