import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './harness';
import { inspect } from './inspect';
import {
  addLearner,
  button,
  choose,
  heading,
  leavePractice,
  startDoubling,
  startWithAl,
  startWithCourse,
  tile,
  type,
  typeEach,
} from './steps';

test('first start offers the sample, which stays apart from the records', async ({ app, page }) => {
  await app.start();
  await page.getByRole('button', { name: 'Look around a sample' }).click();
  await expect(page.getByText('These learners are simulated')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Learners' })).toContainText('Finch');
  const followsDrop = await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'photo.png'));
    return document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  });
  expect(followsDrop, 'the web view would leave the app for a dropped file').toBe(false);
  await button(page, 'Leave the sample').click();

  await page.getByRole('button', { name: 'Add a learner' }).click();
  await page.getByLabel('Learner’s name').fill('Zoë');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Type your name');
  await page.getByLabel('Your name').fill('Tutor');
  await page.keyboard.press('Enter');

  await button(page, 'Enrol in a course').click();
  await page.getByRole('checkbox', { name: 'Electrical fundamentals' }).check();
  await inspect(page, 'enrol', page.getByRole('dialog'));
  await button(page, 'Enrol').click();
  await expect(tile(page, 'Electric charge')).toContainText('Ready to start');
  await page.keyboard.press('t');
  await expect(page.getByRole('list', { name: 'Learners' }).getByRole('listitem')).toHaveCount(1);
});

test('names stay text, sort in any script, and can be changed and archived', async ({ app, page }) => {
  await startWithCourse(app);
  for (const name of ['美咲', 'Zoë', '<b>Al</b>', 'émile']) {
    await addLearner(page, name);
    await button(page, 'Today').click();
  }
  const rows = page.getByRole('list', { name: 'Learners' }).getByRole('listitem');
  await expect(rows).toContainText(['<b>Al</b>', 'émile', 'Zoë', '美咲']);

  await page.keyboard.press('/');
  await page.keyboard.type('zoe\n');
  await choose(page, 'More for this learner', 'Rename');
  await page.getByLabel('Learner’s name').fill('ÉMILE');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('You already have a learner called émile');
  await inspect(page, 'rename', page.getByRole('dialog'));
  await page.getByLabel('Learner’s name').fill('=1+1');
  await page.keyboard.press('Enter');
  await expect(heading(page, '=1+1')).toBeVisible();

  await choose(page, 'More for this learner', 'Archive');
  await expect(rows).toHaveCount(3);
  await button(page, 'Undo').click();
  await expect(rows).toHaveCount(4);
});

test('an override needs a reason, shows as the instructor’s, and can be undone', async ({ app, page }) => {
  await startWithAl(app, page);
  await tile(page, 'Doubling').click();
  await button(page, 'Override…').click();
  await button(page, 'Save override').click();
  await expect(page.getByRole('alert')).toContainText('Give a reason');
  await page.getByLabel('Reason').fill('Did it on paper');
  await page.keyboard.press('Enter');

  const override = page.getByRole('region', { name: 'Override' });
  await expect(override).toContainText(/Did it on paper.*Tutor/s);
  await page.keyboard.press('Escape');
  await expect(tile(page, 'Doubling')).toBeFocused();
  await expect(tile(page, 'Every type')).toContainText('Ready to start');
  await tile(page, 'Doubling').click();
  await override.getByRole('button', { name: 'Undo' }).click();
  await expect(heading(page, 'Not started.')).toBeVisible();
});

test('a past trial can be corrected, and its session moved', async ({ app, page }) => {
  await startDoubling(app, page);
  await typeEach(page, '2', '4', '6');
  await leavePractice(page);
  await tile(page, 'Doubling').click();
  await choose(page, 'Correct this entry', 'Mark as helped');
  await expect(heading(page, 'Right 2 of 3 without help. Still learning.')).toBeVisible();

  await button(page, 'Back to Al').click();
  await page.getByRole('radio', { name: 'Sessions' }).check();
  await button(page, /^Move the session/).click();
  await page.getByLabel('It really happened on').fill('2020-02-29');
  await inspect(page, 'move', page.getByRole('dialog'));
  await button(page, 'Move').click();
  await expect(page.getByRole('row').nth(1)).toContainText(/29 Feb 2020.*Doubling.*2 of 3/s);

  await button(page, /^Open the session/).click();
  await inspect(page, 'session', heading(page, 'Session with Al'));
  await choose(page, 'Correct this entry', 'Count as wrong');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('row').nth(1)).toContainText('1 of 3');
});

test('the map can be walked, searched, folded and listed', async ({ app, page }) => {
  await startWithAl(app, page);
  await tile(page, 'Doubling').focus();
  await page.keyboard.press('ArrowRight');
  await expect(tile(page, 'Every type')).toBeFocused();

  await choose(page, 'Fold sections', 'Fold Later steps');
  await expect(tile(page, 'Every type')).toBeHidden();
  await tile(page, 'Later steps 0 of 2 mastered').click();

  await page.getByLabel('Find a concept').fill('talk');
  await expect(page.getByText('1 concept found')).toBeVisible();
  await page.getByRole('radio', { name: 'List' }).check();
  await expect(page.getByRole('row').last()).toContainText(/Talking it through.*Not started.*Every type/s);
});

test('one window holds a data folder', async ({ app, page }) => {
  await app.start();
  await expect(page.getByRole('button', { name: 'Add a learner' })).toBeVisible();
  expect(await app.cli()).toMatchObject({ status: 1, stderr: expect.stringContaining('already open') });
  expect(await app.cli('learners')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use by Foothold'),
  });
});

test('damaged records are named and left alone', async ({ app, page }) => {
  const path = join(app.dataDir, 'records.db');
  await mkdir(app.dataDir);
  await writeFile(path, 'not a database');
  await app.start();
  await expect(page.getByText(`The records at ${path} are damaged`)).toBeVisible();
  expect(await readFile(path, 'utf8')).toBe('not a database');
});

test('a learner’s way of writing numbers decides how their answers are read', async ({ app, page }) => {
  await startWithAl(app, page);
  await choose(page, 'More for this learner', 'How they write numbers');
  await page.getByRole('radio', { name: '1.250,5' }).check();
  await inspect(page, 'numbers', page.getByRole('dialog'));
  await button(page, 'Save').click();
  await button(page, 'Start lesson with Al').click();
  await button(page, 'Try it').click();
  await type(page, '2,0');
  await expect(heading(page, 'That’s right')).toBeVisible();
});
