import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { addLearner, button, heading, leavePractice, tile, type, typeEach } from './steps';

async function practise(app: App, page: Page, concept: string) {
  await app.start('--courses', join(import.meta.dirname, 'maths'), '--instructor', 'Tutor');
  await addLearner(page, 'Al', 'Typed maths');
  await tile(page, concept).click();
  await button(page, 'Practise').click();
}

async function denominators(page: Page) {
  const text = await page.locator('#question').innerText();
  const [a = 0, b = 0] = [...text.matchAll(/1\/(\d)/g)].map((match) => Number(match[1]));
  return { text, a, b };
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);
const sum = (a: number, b: number) => [a + b, a * b].map((n) => n / gcd(a + b, a * b)).join('/');
const readAs = (page: Page) => page.locator('#reading annotation');

test('a learner who adds tops and bottoms is told exactly that', async ({ app, page }) => {
  await practise(app, page, 'Adding fractions');
  const { text, a, b } = await denominators(page);
  await type(page, `2/${a + b}`);
  const feedback = page.getByRole('region', { name: 'Feedback' });
  await expect(feedback).toContainText('Adds the tops and adds the bottoms');
  await feedback.getByText('how to reteach').click();
  await inspect(page, 'misconception', feedback.getByText('Draw both fractions'));

  await leavePractice(page);
  await tile(page, 'Adding fractions').click();
  const trial = page.getByRole('region', { name: 'Trials' }).getByRole('listitem');
  await expect(trial).toContainText(text);
  await expect(trial).toContainText('Adds the tops and adds the bottoms');
});

test('an answer is shown as it is read, and one that cannot be is asked for again', async ({ app, page }) => {
  await practise(app, page, 'Adding fractions');
  const input = page.getByLabel('Your answer');
  await input.pressSequentially('1 1/2');
  await expect(readAs(page)).toHaveText('1\\frac{1}{2}');
  await input.fill('1/0');
  await page.keyboard.press('Enter');
  await inspect(page, 'asked-again', page.getByRole('alert').filter({ hasText: 'divides by zero' }));
  await expect(button(page, 'Undo')).toBeDisabled();

  const { a, b } = await denominators(page);
  await type(page, `${2 * (a + b)}/${2 * a * b}`);
  await expect(page.getByText('the right value, but it needs to be written in lowest terms')).toBeVisible();
  await button(page, 'Count as right').click();
  await expect(heading(page, 'That’s right')).toBeVisible();
  await button(page, 'Count as wrong').click();
  await expect(heading(page, /Not quite/)).toBeVisible();
});

test('hints come one at a time, outlast a kill, and make the answer a helped one', async ({ app, page }) => {
  await practise(app, page, 'Adding fractions');
  const hints = page.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  const { text, a, b } = await denominators(page);
  await button(page, 'Hint').click();
  await expect(hints).toHaveCount(1);

  await app.kill();
  await app.restart();
  await button(page, 'Resume practice with Al').click();
  await expect(page.locator('#question')).toHaveText(text);
  await expect(hints).toHaveCount(1);
  await page.keyboard.press('Alt+i');
  await inspect(page, 'hints', hints.nth(1));
  await expect(button(page, 'Next hint')).toBeHidden();
  await type(page, sum(a, b));
  await expect(page.getByText('Answered with help')).toBeVisible();
});

test('units and algebra are marked, and an open answer goes to the instructor', async ({ app, page }) => {
  await practise(app, page, 'A mixture');
  await expect(page.locator('#unit')).toHaveText('cm');
  await typeEach(page, '1½ centimetres', '1+x²+2x');

  await page.getByLabel('Your answer').fill('The parts are bigger');
  await expect(page.getByText('Sharing among fewer')).toBeHidden();
  await page.keyboard.press('Enter');
  await inspect(page, 'open-answer', page.getByText('Sharing among fewer'));
  await page.keyboard.press('1');
  await expect(heading(page, 'That’s right')).toBeVisible();
  await button(page, 'Next').click();
  await expect(heading(page, 'Ready to move on')).toBeVisible();
});
