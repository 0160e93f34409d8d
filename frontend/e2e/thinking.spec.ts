import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { addLearner, button, heading, leavePractice, startDoubling, type, typeEach } from './steps';

const across = 'Adds the tops and adds the bottoms';
const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** Reads the two fractions on screen, and returns their sum and what adding across gives. */
async function sums(page: Page) {
  const tex = (await page.locator('#question annotation').allTextContents()).join(' ');
  const [a = 0, b = 0, c = 0, d = 0] = (tex.match(/\d+/g) ?? []).map(Number);
  const [top, bottom] = [a * d + c * b, b * d];
  return { right: [top, bottom].map((n) => n / gcd(top, bottom)).join('/'), wrong: `${a + c}/${b + d}` };
}

test('a wrong sum is explained, confirmed, and repaired by practice', async ({ app, page }) => {
  await app.start('--instructor', 'Tutor');
  await addLearner(page, 'Al', 'Fractions to algebra');
  await page.getByRole('searchbox').fill('Add fractions with different');
  await page.keyboard.press('Enter');
  await button(page, /^Practise/).click();
  await button(page, 'Try it').click();

  await type(page, (await sums(page)).wrong);
  await page.keyboard.press('Alt+e');
  await page
    .getByLabel('How did you get your answer?')
    .fill('i plussed the top ones and then the botom ones');
  await page.keyboard.press('Enter');
  const suggestion = button(page, new RegExp(`^${across}\\? “.*fits the answer`));
  await inspect(page, 'explained', suggestion);
  await suggestion.click();
  await expect(page.getByText(`Noted: ${across}`)).toBeVisible();

  await leavePractice(page);
  await page.getByRole('radio', { name: 'Misconceptions' }).check();
  await page.getByText('Evidence: 1 answer').click();
  await inspect(page, 'misconceptions', page.getByText('i plussed the top ones'));
  await button(page, /^Practise against this/).click();
  for (let i = 0; i < 3; i++) {
    await expect(button(page, 'Try it').or(page.locator('#question'))).toBeVisible();
    if (await button(page, 'Try it').isVisible()) await button(page, 'Try it').click();
    await typeEach(page, (await sums(page)).right);
  }
  await leavePractice(page);
  await page.getByRole('radio', { name: 'Misconceptions' }).check();
  await expect(page.getByRole('region', { name: 'Active' })).toContainText('One more on a later day');
});

test('words left in the box are kept, and Review takes a new label and undoes it', async ({ app, page }) => {
  await startDoubling(app, page);
  await type(page, '1');
  await button(page, 'Say how you got it').click();
  await page.getByLabel('How did you get your answer?').fill('I halved it');
  await button(page, 'Next').click();
  await leavePractice(page);

  await page.getByRole('navigation').getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('radio', { name: 'Explanations (1)' })).toBeChecked();
  await inspect(page, 'explanations', page.getByText('Not sure.'));
  await page.keyboard.press('o');
  await page.getByLabel('Find a label').fill('Halves for double');
  await inspect(page, 'labels', button(page, /^Add “Halves for double”/));
  await page.keyboard.press('Enter');
  await expect(heading(page, 'No explanations are waiting')).toBeVisible();
  await page.getByRole('radio', { name: 'Labelled' }).check();
  await inspect(page, 'labelled', page.getByText('I halved it'));

  await page.getByRole('radio', { name: 'Shared misconceptions' }).check();
  await inspect(page, 'shared', heading(page, 'Halves for double'));
  await button(page, 'Undo').click();
  await expect(heading(page, 'Nobody has an active misconception')).toBeVisible();
});
