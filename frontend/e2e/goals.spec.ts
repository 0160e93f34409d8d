import type { Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { startWithLadder } from './ladder';
import { addLearner, button, choose, heading, leavePractice } from './steps';
import { openAl } from './therapist';

const section = { id: 'low', name: 'Low rungs', sectionExam: { questionCount: 4, timeLimitMinutes: 1 } };

async function openGoals(app: App, page: Page) {
  await startWithLadder(app, ['One', 'Two'], ['a', 'b'], section);
  await addLearner(page, 'Al', 'Ladder');
  await page.getByRole('radio', { name: 'Goals' }).check();
}

async function scoreOn(page: Page, name: string, keys: string) {
  await expect(page.getByRole('combobox', { name: 'Topic or concept' })).toBeFocused();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Trial 1, empty')).toBeFocused();
  await page.keyboard.type(keys);
}

async function offerExam(page: Page) {
  await button(page, 'Start the exam on Low rungs').click();
  await expect(button(page, 'Begin')).toBeFocused();
}

async function answer(page: Page, number: number, text: string) {
  await expect(page.getByText(`Question ${number} of 4`)).toBeVisible();
  await page.getByLabel('Your answer').fill(text);
  await page.keyboard.press('Enter');
}

test('a goal counts its prerequisites, and says that it is too soon to forecast', async ({ app, page }) => {
  await openGoals(app, page);
  await page.keyboard.press('g');
  await expect(page.getByRole('checkbox', { name: 'Two' })).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await inspect(page, 'set', page.getByText('1 concept to master, and 1 needed first'));
  await button(page, 'Save the goal').click();
  const goal = page.getByRole('article', { name: 'Two' });
  await inspect(page, 'goal', goal.getByText('no lessons yet'));

  await choose(page, 'More for the goal Two', 'Put away');
  await expect(heading(page, 'No goal yet')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(goal).toContainText('Needed first');
});

test('school work is scored from the keyboard, on a new topic and on a concept', async ({ app, page }) => {
  await openGoals(app, page);
  await page.keyboard.press('s');
  await scoreOn(page, 'الزوايا', '-+++++\n');
  await scoreOn(page, 'two', 't');
  await expect(page.getByRole('spinbutton', { name: 'right' })).toBeFocused();
  await page.keyboard.type('7');
  await page.keyboard.press('Tab');
  await page.keyboard.type('10\nor');
  await inspect(page, 'school', page.getByRole('option', { name: 'Add as a new topic' }));
  await page.keyboard.press('Control+s');

  const topics = page.getByRole('region', { name: 'School topics' });
  await expect(page.getByRole('region', { name: 'Typed in lately' })).toContainText('12 of 16 answers right');
  await expect(topics).toContainText('To confirm · 5 of 6 right');
  await page.getByRole('complementary').getByRole('button', { name: 'Undo' }).click();
  await expect(topics).toContainText('Ready to start');
  await topics.getByRole('button', { name: /^More/ }).click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await inspect(page, 'rename-topic', page.getByRole('dialog'));
});

test('an exam outlives a crash, and one click reopens what it shows was not known', async ({ app, page }) => {
  await openGoals(app, page);
  await page.keyboard.press('s');
  await scoreOn(page, 'Two', '++++');
  await button(page, 'Save the work').click();
  await expect(page.getByText('Saved the work')).toBeVisible();
  await button(page, 'Back to Al').click();

  await offerExam(page);
  await inspect(page, 'start-exam', page.getByRole('dialog'));
  await page.keyboard.press('Enter');
  await inspect(page, 'exam', page.getByRole('timer'));
  await answer(page, 1, '1');
  await expect(page.getByText('Question 2 of 4')).toBeVisible();
  await page.keyboard.press('Escape');
  await inspect(page, 'pause-exam', page.getByRole('dialog'));
  await page.keyboard.press('Enter');
  await expect(async () => {
    await page.keyboard.press('Alt+s');
    await expect(page.getByText('Question 3 of 4')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await app.restart();
  await openAl(page);
  await page.getByRole('radio', { name: 'Lesson' }).check();
  await button(page, 'Start lesson with Al').click();
  await leavePractice(page, 'Pause it');
  await page.getByRole('radio', { name: 'Goals' }).check();
  await inspect(page, 'unfinished', button(page, 'Resume it'));
  await button(page, 'Resume it').click();
  for (const number of [3, 4, 2]) await answer(page, number, '1');
  await button(page, 'See the result').click();

  await inspect(page, 'result', heading(page, 'Not passed: 2 of 4 right'));
  await button(page, 'Reopen 1 concept').click();
  await expect(page.getByRole('list', { name: 'Concepts' }).getByRole('listitem')).toHaveText([
    /One.*Sound/s,
    /Two.*Reopened/s,
  ]);
  await button(page, /^Two/).click();
  await button(page, 'Back').click();
  await expect(heading(page, 'Exam: Low rungs')).toBeVisible();
});

test('a pause stops an exam’s clock, and hides the question', async ({ app, page }) => {
  await page.clock.install();
  await openGoals(app, page);
  await offerExam(page);
  await page.keyboard.press('Enter');
  await page.getByLabel('Your answer').fill('1');
  await page.keyboard.press('Escape');
  await inspect(page, 'paused', page.getByText('A pause stops the clock'));
  const timer = page.getByRole('timer');
  const left = (await timer.textContent()) ?? '';
  await page.clock.runFor('02:00');
  await expect(timer).toHaveText(left);
  await expect(page.locator('.paused > *').first()).toHaveCSS('opacity', '0');

  await button(page, 'Keep going').click();
  await expect(page.getByLabel('Your answer')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Question 2 of 4')).toBeVisible();
  await page.clock.runFor('01:00');
  await expect(page.getByText('You answered 1 of 4 questions')).toBeVisible();
});

test('an exam ends when its time does, and not when the clock jumps', async ({ app, page }) => {
  await page.clock.install();
  await openGoals(app, page);
  await offerExam(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.clock.fastForward('02:00:00');
  await expect(page.getByRole('timer')).toHaveText(/0:[45]\d left/);
  await page.clock.runFor('01:00');
  await inspect(page, 'time-up', heading(page, 'Time is up. Thank you!'));
  await page.clock.runFor('00:02');
  await button(page, 'See the result').click();
  await expect(page.getByText('Time ran out. 4 questions had no answer.')).toBeVisible();
});
