import { expect, test } from './harness';
import { button, heading, leavePractice, startDoubling, startWithAl, tile, type, typeEach } from './steps';

test('a learner reads the lesson, moves on from a concept, and the frontier moves', async ({ app, page }) => {
  await startWithAl(app, page);
  await expect(tile(page, 'Doubling')).toContainText('Ready to start');
  await expect(tile(page, 'Every type')).toContainText('Not started');

  await button(page, 'Practise Doubling').click();
  const task = page.getByRole('region', { name: 'Task' });
  await expect(task).toContainText('It costs $5 and $10. <b>Raw</b>');
  await expect(task.locator('.katex')).toHaveCount(1);
  await expect(task.getByRole('img', { name: 'A square' })).toHaveJSProperty('naturalWidth', 80);
  await expect(task.getByRole('link', { name: 'Picture: Far away' })).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();

  await page.keyboard.press('Enter');
  await typeEach(page, '2', '4.0', ' 6 ');
  await expect(heading(page, 'Ready to move on')).toBeVisible();
  await leavePractice(page);
  await expect(tile(page, 'Doubling')).toContainText('To confirm');
  await expect(tile(page, 'Every type')).toContainText('Ready to start');
});

test('every type of problem can be answered, and a concept without any can be scored', async ({
  app,
  page,
}) => {
  await startWithAl(app, page);
  await tile(page, 'Every type').click();
  await button(page, 'Practise').click();

  async function rightly() {
    await button(page, 'Check').dblclick();
    await expect(heading(page, 'That’s right')).toBeVisible();
    await button(page, 'Next').click();
  }
  await page.getByRole('radio', { name: 'Triangle' }).click();
  await rightly();
  await expect(page.getByText('five sides')).toBeVisible();
  await page.keyboard.press('2');
  await rightly();
  for (const name of ['Square', 'Square', 'Triangle', 'Square', 'Hexagon'])
    await page.getByRole('button', { name }).click();
  await rightly();
  for (const name of ['even', 'odd', 'even'])
    await page.getByRole('group', { name: 'Partners' }).getByRole('button', { name }).click();
  await rightly();
  await expect(page.getByRole('radio').last()).toContainText('None of the above');
  await page.getByRole('radio', { name: 'Circle' }).click();
  await rightly();

  await expect(heading(page, 'Ready to move on')).toBeVisible();
  await button(page, 'Go on to Talking it through').click();
  for (const run of [1, 2]) {
    await button(page, 'Right').click();
    await expect(page.getByText(`${run} right in a row`, { exact: true })).toBeVisible();
  }
  await page.keyboard.press('1');
  await expect(heading(page, 'Ready to move on')).toBeVisible();
  await leavePractice(page);
  await expect(tile(page, 'Every type')).toContainText('To confirm');
});

test('help, guidance and undo are all explained on the concept’s page', async ({ app, page }) => {
  await startDoubling(app, page);
  await page.getByLabel('Your answer').press('F1');
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 }).first()).toHaveText('In practice');
  await button(page, 'Close').click();
  await page.keyboard.press('Alt+h');
  await typeEach(page, '2');

  await button(page, 'Guided').click();
  await expect(page.getByText('Guided: answers are kept')).toBeVisible();
  await typeEach(page, '4');
  await button(page, 'Guided').click();
  await expect(page.getByText('Guided: answers are kept')).toBeHidden();

  await type(page, '99');
  await page.keyboard.press('u');
  await expect(page.getByText('Another go')).toBeVisible();
  await typeEach(page, '6');

  await type(page, 'ate');
  await expect(heading(page, 'Not quite. The answer is 8')).toBeVisible();
  await button(page, 'Count as right').click();
  await expect(heading(page, 'That’s right')).toBeVisible();

  await leavePractice(page);
  await tile(page, 'Doubling').click();
  await expect(heading(page, 'Right 1 of 2 without help. Still learning.')).toBeVisible();
  await page.getByText('How this is worked out').click();
  await expect(page.getByRole('region', { name: 'Trials' }).getByRole('listitem')).toContainText([
    'Raised the estimate from 20% to 57%',
    'the answer had just been shown',
    'Undone',
    'guided practice is not working alone',
    'Answered with help',
  ]);
});

test('looking back at the lesson counts as help', async ({ app, page }) => {
  await startDoubling(app, page);
  await button(page, 'Lesson').click();
  await button(page, 'Try it').click();
  await type(page, '2');
  await expect(page.getByText('Answered with help')).toBeVisible();
});

test('three errors bring the offer to step back', async ({ app, page }) => {
  await startWithAl(app, page);
  await tile(page, 'Every type').click();
  await button(page, 'Practise').click();
  for (let error = 0; error < 3; error++) {
    await expect(button(page, 'I don’t know')).toBeVisible();
    await page.keyboard.press('n');
    await button(page, 'Next').click();
  }
  await expect(button(page, 'Step back to Doubling')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Doubling')).toBeVisible();
});

test('after a kill, every trial is there and the session resumes', async ({ app, page }) => {
  await startDoubling(app, page);
  await typeEach(page, '2');
  await type(page, '5');
  await app.kill();

  expect(JSON.parse((await app.cli('learners', '--json')).stdout)).toMatchObject([{ name: 'Al', trials: 2 }]);
  expect((await app.cli('verify')).status).toBe(0);
  await app.restart();
  await button(page, 'Resume practice with Al').click();
  await expect(page.getByText('Double 3.')).toBeVisible();
});
