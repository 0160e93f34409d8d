import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { button, heading, leavePractice, startDoubling, tile, typeEach } from './steps';

test.skip(process.platform !== 'linux', 'The native dialogs are driven through X.');
test.slow();

test('a table is previewed, asks what is ambiguous, and imports once', async ({ app, page }) => {
  const file = join(app.scratch, 'week.csv');
  await writeFile(
    file,
    '\ufeffWeek 14;;\r\n\r\nLearner ;Target;Result;Date\r\nZoë;ball;+;03/04/2026\r\nZoë;ball;P;03/04/2026\r\n',
  );
  await app.start('--instructor', 'Tutor');
  async function open() {
    await button(page, 'Settings').click();
    await button(page, 'Import trials…').click();
    await answerFileDialog('Import trials', file);
    await expect(page.getByRole('dialog')).toContainText('03/04/2026');
    await page.getByRole('radio', { name: 'Day first' }).check();
  }

  await open();
  await inspect(page, 'import', page.getByRole('table'));
  await expect(page.getByRole('dialog')).toContainText(/2 new, 0 already here.*Zoë.*3 Apr 2026/s);
  await button(page, 'Import 2 trials').click();
  await expect(page.getByText('Imported 2 trials from week.csv')).toBeVisible();
  await button(page, 'Today').click();
  await button(page, /^Zoë/).click();
  await expect(tile(page, 'ball')).toContainText('1 of 2');

  await open();
  await expect(page.getByRole('dialog')).toContainText('0 new, 2 already here');
  await expect(button(page, 'Import')).toBeDisabled();
});

test('an import is listed, undone and restored, and an erased learner is left out', async ({ app, page }) => {
  const file = join(app.scratch, 'class.csv');
  const rows = 'learner,concept,outcome,date\nZoë,ball,1,2026-03-02\nAl,ball,0,2026-03-02\n';
  await writeFile(file, rows);
  await app.cli('import', 'trials', file);
  await app.cli('erase', 'Zoë', '--yes');
  await writeFile(file, `${rows}Al,ball,1,2026-03-09\n`);
  await app.start('--instructor', 'Tutor');
  await button(page, 'Settings').click();
  await button(page, 'Import trials…').click();
  await answerFileDialog('Import trials', file);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('1 new, 1 already here');
  await inspect(page, 'import erased', page.getByRole('table'));
  await page.getByRole('checkbox', { name: /^Import Zoë too/ }).check();
  await expect(dialog).toContainText('2 new, 1 already here');
  await page.getByRole('checkbox', { name: /^Import Zoë too/ }).uncheck();
  await button(page, 'Import 1 trial').click();

  await button(page, 'Past imports…').click();
  const latest = dialog.getByRole('listitem').first();
  await expect(latest).toContainText('1 trial of Al, under class');
  await latest.getByRole('button', { name: 'Undo class.csv' }).click();
  await expect(latest).toContainText('Undone');
  await dialog.getByRole('combobox').selectOption({ label: 'Electrical fundamentals' });
  await expect(dialog).toContainText('has no concept "ball"');
  await inspect(page, 'past imports', latest);
  await button(page, 'Restore class.csv').click();
  await expect(latest).not.toContainText('Undone');
});

test('an unreadable table names its row, and is read again once it is mended', async ({ app, page }) => {
  const file = join(app.scratch, 'bad.csv');
  await writeFile(file, 'learner,concept,outcome\nAl,ball,1\nAl,ball,perhaps\n');
  await app.start();
  await button(page, 'Settings').click();
  await button(page, 'Import trials…').click();
  await answerFileDialog('Import trials', file);
  await expect(page.getByRole('alert')).toContainText(/3.*perhaps/);
  await expect(button(page, 'Import')).toBeDisabled();
  await inspect(page, 'import refused', page.getByRole('alert'));

  await writeFile(file, 'learner,concept,outcome\nAl,ball,1\nAl,ball,0\nTotal,,1\n');
  await button(page, 'Read it again').click();
  await expect(page.getByRole('dialog')).toContainText(/2 new.*total was left out/s);
  await button(page, 'Cancel').click();

  await writeFile(
    file,
    'explanation,label\ntop add top and bottom add bottom,adds-across\nit flipped,flips\n',
  );
  await button(page, 'Review').click();
  await page.getByRole('radio', { name: 'Explanations' }).check();
  await button(page, 'Import labels…').click();
  await answerFileDialog('Import labels', file);
  await expect(page.getByRole('dialog')).toContainText(/1 new.*lacks \("flips"\)/s);
  await inspect(page, 'import labels', button(page, 'Import 1 explanation'));
  await button(page, 'Import 1 explanation').click();
  await button(page, /^Remove the explanations imported into Fractions/).click();
  await expect(page.getByText('also learn from')).toBeHidden();
});

test('the JSON export gives empty records the same mastery, overrides included', async ({ app, page }) => {
  await startDoubling(app, page);
  await typeEach(page, '2', '0');
  await leavePractice(page);
  await tile(page, 'Every type').click();
  await button(page, 'Override…').click();
  await page.getByLabel('Reason').fill('Seen on paper');
  await page.keyboard.press('Enter');

  const file = join(app.scratch, 'all.json');
  await button(page, 'Settings').click();
  await button(page, 'Export…').click();
  await page.getByRole('radio', { name: /^JSON/ }).check();
  await inspect(page, 'export', heading(page, 'Export'));
  await button(page, 'Choose where to save…').click();
  await answerFileDialog('Export trials', file);
  await expect(page.getByText(`Saved ${file}`)).toBeVisible();
  expect(await readFile(file, 'utf8')).toContain('Seen on paper');

  await app.kill();
  const before = await app.cli('mastery', '--json');
  expect(before.stdout).toContain('"basis":"instructor"');
  await rm(app.dataDir, { recursive: true });
  await app.cli('import', 'trials', file);
  expect(await app.cli('mastery', '--json')).toEqual(before);
});

test('a course folder is added for good, and can be removed', async ({ app, page }) => {
  const folder = join(app.scratch, 'mine');
  await cp(join(import.meta.dirname, 'course'), folder, { recursive: true });
  await app.start();
  await button(page, 'Courses').click();
  await button(page, 'Add a folder').click();
  await answerFileDialog('Add a course folder', folder);
  const course = page.getByRole('button', { name: 'Shapes and sums' });
  await expect(course).toBeVisible();

  await app.restart();
  await button(page, 'Settings').click();
  await button(page, `Remove ${folder}`).click();
  await button(page, 'Courses').click();
  await expect(page.getByRole('button', { name: 'Electrical fundamentals' })).toBeVisible();
  await expect(course).toBeHidden();
});
