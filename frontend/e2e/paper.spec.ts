import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { edit } from './edit';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { button, heading } from './steps';
import { openAl } from './therapist';

const course = `course: {id: sums, name: Sums}
misconceptions: [{id: adds-two, name: Adds two instead}]
concepts:
  - id: double
    name: Doubling
    problems:
      - {id: twice, type: number, vars: {a: 11..99}, question: "Double <<a>>.", correct: <<2*a>>, wrong: [{answer: <<a+2>>, misconception: adds-two}]}
  - {id: halve, name: Halving, prerequisites: [double], problems: [{id: half, type: number, question: Halve 8., correct: 4}]}
`;

async function enrolAl(app: App) {
  await writeFile(join(app.scratch, 'sums.yaml'), course);
  await writeFile(join(app.scratch, 'al.csv'), 'learner,concept,outcome,time\nAl,double,0,2026-03-02\n');
  await app.cli('import', 'trials', 'al.csv', '--course', 'sums.yaml');
}

async function openPaper(app: App, page: Page) {
  await app.start('--instructor', 'Tutor');
  await openAl(page);
  await page.getByRole('radio', { name: 'Paper' }).check();
}

test('ten answers are marked with one key each, and marking again counts nothing twice', async ({
  app,
  page,
}) => {
  await enrolAl(app);
  const { code } = JSON.parse((await app.cli('worksheet', 'Al', '--out', 'a.pdf', '--json')).stdout) as {
    code: string;
  };
  await openPaper(app, page);
  await button(page, 'Add a topic').click();
  await inspect(page, 'topics', button(page, 'Halving'));
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('checkbox', { name: 'Halving' })).toBeChecked();
  await page.getByLabel('Marking code').fill('222222');
  await inspect(page, 'paper', page.getByText('No worksheet has the code 222-222'));

  await page.getByLabel('Marking code').fill(code.replace('-', '').toLowerCase());
  await expect(heading(page, `Mark ${code}`)).toBeVisible();
  await page.keyboard.type('c++1-pn+++-');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('+\n');
  await inspect(page, 'marking', page.getByRole('alert').getByText('Was it done unaided?'));
  await page.keyboard.press('Escape');
  await button(page, `Mark ${code}`).click();
  await expect(page.getByText('10 of 10 marked, 7 right')).toBeVisible();
  await page.keyboard.type('u\n');

  await button(page, `Re-mark ${code}`).click();
  await expect(page.getByText('Adds two instead')).toBeVisible();
  await page.keyboard.type('u1\n');
  await expect(page.getByRole('region', { name: 'Marking' })).toContainText('6 of 10 right');
  await button(page, 'Undo').click();
  await expect(page.getByRole('region', { name: 'Marking' })).toContainText('7 of 10 right');
  await app.kill();
  expect(JSON.parse((await app.cli('learners', '--json')).stdout)).toMatchObject([{ trials: 11 }]);
});

test('a report is edited, saved and handed to the viewer', async ({ app, page }) => {
  // The app opens a PDF with the first xdg-open on its path.
  const opened = join(app.scratch, 'opened');
  await writeFile(join(app.scratch, 'xdg-open'), `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o700 });
  const { PATH } = process.env;
  process.env.PATH = `${app.scratch}:${PATH ?? ''}`;
  await enrolAl(app);
  await openPaper(app, page).finally(() => (process.env.PATH = PATH));

  await expect(page.getByLabel('Summary')).toHaveValue(/No work was recorded for Al/);
  await page.getByLabel('Period').selectOption('Since the start');
  await expect(page.getByLabel('Summary')).toHaveValue(/Al worked on 1 day/);
  await page.getByLabel('Your own words').fill('A good start.');
  await button(page, 'Print the report').click();
  await answerFileDialog('Save PDF', join(app.scratch, 'al #1.pdf'));
  await expect(page.getByText('Saved 1 page.')).toBeVisible();
  expect(await readFile(join(app.scratch, 'al #1.pdf'), 'latin1')).toMatch(/^%PDF/);
  await expect.poll(() => readFile(opened, 'utf8').catch(() => '')).toContain('/al #1.pdf');
});

test('marks made by hand with a wrong key are listed once it is mended', async ({ app, page }) => {
  await enrolAl(app);
  const { code } = JSON.parse(
    (await app.cli('worksheet', 'Al', '--out', 'a.pdf', '--questions', '2', '--json')).stdout,
  ) as { code: string };
  await openPaper(app, page);
  await page.getByLabel('Marking code').fill(code);
  await expect(heading(page, `Mark ${code}`)).toBeVisible();
  await page.keyboard.type('+-u\n');
  await expect(page.getByRole('region', { name: 'Marking' })).toContainText('1 of 2 right');

  await edit(join(app.scratch, 'sums.yaml'), '2*a', '3*a');
  await button(page, 'Courses').click();
  await page.getByRole('button', { name: 'Sums' }).click();
  await page.getByRole('radio', { name: 'Results' }).check();
  await page.getByRole('region', { name: 'Results' }).getByRole('button').first().click();
  await button(page, 'Re-mark past answers').click();
  await inspect(page, 'by-hand', page.getByText(`question 2 of worksheet ${code}`));
});
