import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { edit } from './edit';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { button, choose, heading, leavePractice, startDoubling, tile, type, typeEach } from './steps';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function keepIn(page: Page, folder: string) {
  await button(page, 'Change folder').click();
  await answerFileDialog('Where to keep the course', folder);
  await expect(page.getByRole('dialog')).toContainText(folder);
}

test('a template is written, broken and mended with its preview open', async ({ app, page }) => {
  await app.start();
  await button(page, 'Courses').click();
  await button(page, 'New course').click();
  await page.getByLabel('Course name').fill('Year 4');
  await keepIn(page, app.scratch);
  await inspect(page, 'new-course', button(page, 'Create'));
  await button(page, 'Create').click();
  await choose(page, 'More for this course', 'Set up completion');
  await inspect(page, 'completion', button(page, 'Copy the line'));
  await button(page, 'Save the schema').click();
  await expect(page.getByText('Saved course.schema.json')).toBeVisible();
  await tile(page, 'Find the area').click();

  const stage = region(page, 'As the learner sees it');
  const sides = async () => (await stage.locator('#question').innerText()).match(/\d+/g)?.map(Number) ?? [];
  await expect(stage).toContainText('What is its area?');
  const first = await sides();
  await button(page, 'New values').click();
  await expect.poll(sides).not.toEqual(first);
  const [length = 0, width = 0] = await sides();
  await type(page, `${length + width}`);
  await inspect(page, 'preview', stage.getByText('Adds the sides to find the area'));

  const file = join(app.scratch, 'year-4', 'course.yaml');
  await edit(file, 'What is its area?', 'Find its area.');
  await expect(stage).toContainText('Find its area.');
  await page.getByLabel('Your answer').fill(`${length * width}`);
  await edit(file, 'correct: <<l * w>>', 'correct: <<l * v>>');
  await inspect(page, 'broken', region(page, 'Findings').getByText('correct: <<l * v>>'));
  await edit(file, '<<l * v>>', '<<l * w>>');
  await expect(region(page, 'Findings')).toBeHidden();
  expect(await sides()).toEqual([length, width]);
  await button(page, 'Check').click();
  await expect(heading(page, 'That’s right')).toBeVisible();

  await button(page, 'Set up').click();
  await inspect(page, 'set-up', button(page, 'Show'));
  await page.getByLabel('l', { exact: true }).fill('20');
  await page.keyboard.press('Enter');
  await expect.poll(sides).toEqual([20, width]);

  await edit(file, 'id: area\n', 'id: areas\n');
  await edit(file, 'unit: cm²', 'unitt: cm²');
  await inspect(page, 'warned', region(page, 'Warnings').getByText('Did you mean "unit"?'));
  await edit(file, 'id: area-from-sides', 'id: renamed');
  await expect(page.getByRole('button', { name: 'renamed' })).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('Alt+k');
  await inspect(page, 'lesson', region(page, 'Lesson').getByText('Worked example'));
});

test('a fixed key re-marks past answers, and a changed id warns of their loss', async ({ app, page }) => {
  const file = await startDoubling(app, page);
  await typeEach(page, '11');
  await leavePractice(page);
  await button(page, 'Courses').click();
  await page.getByRole('button', { name: 'Shapes and sums' }).click();
  await page.getByRole('radio', { name: 'Warnings' }).check();
  await inspect(page, 'warnings', region(page, 'Warnings').getByRole('listitem').first());
  await page.getByRole('radio', { name: 'Results' }).check();
  await inspect(page, 'results', page.getByRole('cell', { name: '0%' }));
  await region(page, 'Results').getByRole('button').click();
  await expect(page.getByRole('list', { name: 'Commonest wrong answers' })).toContainText('11');

  await edit(file, 'Double 1., correct: 2', 'Double 1., correct: 11');
  await button(page, 'Re-mark past answers').click();
  await inspect(page, 'remark', page.getByText('1 answer from wrong to right'));
  await button(page, 'Re-mark').click();
  await expect(region(page, 'For the author')).toContainText('100% right');

  await button(page, 'Back to the course').click();
  await edit(file, 'doubling', 'twice');
  const cut = region(page, 'History that is cut off');
  await inspect(page, 'cut-off', cut.getByText('aliases: [doubling]'));
  await expect(cut).toContainText('1 trial by Al');
  await edit(file, 'id: twice\n', 'id: twice\n    aliases: [doubling]\n');
  await expect(cut).toBeHidden();
});

test('a spreadsheet becomes a course in the library, and says what it left out', async ({ app, page }) => {
  const sheet = join(app.scratch, 'quiz.csv');
  await writeFile(sheet, 'Topic,Question,Answer\nAdding,Is <b>2*3*4</b> even?,true\n,Why?,\n');
  await app.start();
  await button(page, 'Courses').click();
  await button(page, 'Import').click();
  await inspect(page, 'import', button(page, /^A spreadsheet/));
  await page.keyboard.press('Enter');
  await answerFileDialog('Import a course', sheet);
  await inspect(page, 'import-notes', page.getByText('quiz.csv, row 3 is left out'));
  await page.getByRole('radio', { name: 'First questions' }).check();
  await inspect(page, 'import-questions', page.getByRole('cell', { name: 'True', exact: true }));
  await page.getByLabel('Course name').fill('My quiz');
  await keepIn(page, app.scratch);
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await tile(page, 'Adding').click();
  await expect(region(page, 'As the learner sees it')).toContainText('Is <b>2*3*4</b> even?');
  expect(await readFile(join(app.scratch, 'my-quiz', 'my-quiz.yaml'), 'utf8')).toContain('row 3: left out');
});

test('a copy of a built-in course is the one that is used', async ({ app, page }) => {
  await app.start();
  await button(page, 'Courses').click();
  await page.getByRole('button', { name: 'Electrical fundamentals' }).click();
  await button(page, 'Copy to edit').click();
  await expect(button(page, 'Copy')).toBeFocused();
  await keepIn(page, app.scratch);
  await inspect(page, 'copy', button(page, 'Copy'));
  await button(page, 'Copy').click();
  await expect(button(page, 'Open the file')).toBeVisible();
  await edit(
    join(app.scratch, 'electrical-fundamentals', 'course.yaml'),
    'name: Electric charge',
    'name: Mine',
  );
  await expect(tile(page, 'Mine')).toBeVisible();
  await choose(page, 'More for this course', 'Remove its folder');
  await expect(tile(page, 'Electric charge')).toBeVisible();
});

test('a therapy target leads to its program', async ({ app, page }) => {
  await app.start();
  await button(page, 'Courses').click();
  await page.getByRole('button', { name: 'Early Learner' }).click();
  await expect(button(page, 'Edit programs')).toBeVisible();
  await tile(page, 'Therapy target').first().click();
  await inspect(page, 'target', button(page, 'Open its program'));
  await button(page, 'Open its program').click();
  await expect(heading(page, 'A therapy target')).toBeHidden();
});
