import type { Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { startWithLadder } from './ladder';
import { addLearner, button, choose, heading, tile } from './steps';
import { openAl } from './therapist';

const steps = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];
const letters = ['a', 'b', 'c', 'd'];

async function begin(app: App, page: Page) {
  await startWithLadder(app, steps, letters);
  await addLearner(page, 'Al', 'Ladder');
  await button(page, 'Start placement').click();
  await inspect(page, 'start', button(page, 'Begin'));
  await button(page, 'Begin').click();
}

const question = (page: Page) => page.locator('#question');

/** Answers as someone who knows the first three steps. */
async function answer(page: Page) {
  const text = await question(page).innerText();
  const step = Number(/\d/.exec(text)?.[0]);
  await page.getByLabel('Your answer').fill(step <= 3 ? `${step}` : '0');
  await page.keyboard.press('Enter');
  await expect(page.getByText(text)).toBeHidden();
}

test('a learner is placed across a restart, and practice starts at the frontier', async ({ app, page }) => {
  await begin(app, page);
  await inspect(page, 'question', question(page));
  await expect(page.getByRole('navigation')).toBeHidden();
  await answer(page);
  await expect(page.getByRole('region', { name: 'Feedback' })).toBeHidden();
  const paused = await question(page).innerText();

  await app.restart();
  await button(page, 'Resume placement with Al').click();
  await expect(question(page)).toHaveText(paused);
  while (await question(page).isVisible()) await answer(page);
  await inspect(page, 'end', button(page, 'See the result'));

  await button(page, 'See the result').click();
  await inspect(page, 'map', heading(page, 'Al’s placement'));
  await expect(tile(page, 'Three')).toContainText('Known by placement');
  await page.getByText('Concepts', { exact: true }).click();
  await inspect(page, 'concepts', page.getByRole('row', { name: /Three.*Asked/ }));
  await button(page, 'Accept and practise').click();
  await expect(heading(page, 'Four')).toBeVisible();
  await expect(page.getByLabel('Your answer')).toBeVisible();
});

test('an instructor stops early, sets a slip aside, overrules, accepts and takes it back', async ({
  app,
  page,
}) => {
  await begin(app, page);
  await page.getByLabel('Your answer').fill('what?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Your answer').fill('99');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Question 2 of at most')).toBeVisible();
  await expect(async () => {
    await button(page, 'I haven’t learned this yet').click();
    await expect(page.getByText('Question 3 of at most')).toBeVisible({ timeout: 2000 });
  }).toPass();

  await button(page, 'Pause').click();
  await page.getByRole('radio', { name: 'Stop early' }).check();
  await inspect(page, 'pause', page.getByRole('dialog'));
  await button(page, 'Open the records').click();
  await page.getByText('Answers', { exact: true }).click();
  await button(page, 'It was a slip').first().click();
  await inspect(page, 'answers', page.getByText('Set aside as a slip'));
  await expect(page.getByText('The answer:')).toHaveCount(2);

  await page.getByText('Concepts', { exact: true }).click();
  await button(page, 'Six').click();
  await page.getByText('Knows it', { exact: true }).click();
  await inspect(page, 'finding', page.getByRole('dialog'));
  await button(page, 'Close').click();
  await expect(page.getByRole('row', { name: /^Six/ })).toContainText('Overruled');

  await app.restart();
  await openAl(page);
  await button(page, 'See the result so far').click();
  await choose(page, 'More for this placement', 'Accept without practising');
  await expect(heading(page, 'Al')).toBeVisible();
  await expect(page.getByText('1 of 6 concepts mastered')).toBeVisible();

  await button(page, /^Result of/).click();
  await button(page, 'Take back').click();
  await expect(page.getByText('0 of 6 concepts mastered')).toBeVisible();
  await expect(button(page, 'Resume placement with Al')).toBeVisible();
});

test('an author sees how many questions placement will need', async ({ app, page }) => {
  await startWithLadder(app, steps, letters);
  await button(page, 'Courses').click();
  await page.getByRole('button', { name: /^Ladder/ }).click();
  await page.getByText('Placement', { exact: true }).click();
  await button(page, 'Simulate placement').click();
  await expect(heading(page, /^Placement takes about \d+ questions$/)).toBeVisible({ timeout: 30_000 });
  await inspect(page, 'simulation', page.getByText('Concepts misjudged', { exact: true }));
});
