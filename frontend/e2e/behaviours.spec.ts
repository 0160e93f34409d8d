import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, choose, heading } from './steps';
import { defineBehaviour, openAl, session, startWithHistory } from './therapist';

const history = session('ball', 'teaching', '2026-03-02', 'P'.repeat(25));
const counter = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });

test('quick keys are all counted, and survive a kill with a timer running', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await inspect(page, 'pattern', page.getByRole('group', { name: 'Error patterns' }));
  await page.getByRole('radio', { name: 'Behaviour' }).check();
  await inspect(page, 'none', heading(page, 'No behaviours yet'));
  await defineBehaviour(page, 'Shouting', 'Count', async () => {
    await page.getByRole('checkbox', { name: 'Ask what came before' }).check();
    await inspect(page, 'define', page.getByLabel('Antecedents'));
  });
  await defineBehaviour(page, 'Crying', 'Duration');
  await button(page, 'Observe now').click();
  await expect(counter(page, 'Crying')).toBeVisible();
  await page.keyboard.type(`w${'q'.repeat(41)}zt1`);
  await expect(counter(page, 'Shouting')).toContainText('40');
  await button(page, 'Demand').click();
  await inspect(page, 'pad', button(page, '✓ Demand'));

  await app.restart();
  await openAl(page);
  await page.getByRole('radio', { name: 'Behaviour' }).check();
  await button(page, 'Observe now').click();
  await expect(counter(page, 'Shouting')).toContainText('40');
  await expect(counter(page, 'Crying')).toContainText('Timing');
  await button(page, 'End the observation').click();
  await expect(page.getByText('Before it: Demand (1)')).toBeVisible();

  await app.kill();
  expect((await app.cli('export', 'behaviours')).stdout).toMatch(
    /Al,Shouting,count,[^,]+,Baseline,[\d.]+,40,/,
  );
});

test('an interval ends with a cue', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await defineBehaviour(page, 'On task', 'Momentary', () =>
    page.getByLabel('Seconds to an interval').fill('4'),
  );
  await button(page, 'Observe now').click();
  await page.getByText('Happening now?').waitFor();
  await page.keyboard.press('q');
  await expect(counter(page, 'On task')).toContainText(/Marked.*1\/1/s);
});

test('behind a dialog the clock runs and the keys count, but not as they are typed', async ({
  app,
  page,
}) => {
  await startWithHistory(app, page, history);
  await defineBehaviour(page, 'Shouting');
  await defineBehaviour(page, 'Crying', 'Duration');
  await button(page, 'Observe now').click();
  await counter(page, 'Crying').click();
  await button(page, 'Add a behaviour').click();
  const figure = (name: string) => page.locator('button', { hasText: name }).locator('.figure');

  await page.keyboard.type('quiet');
  await expect(page.getByLabel('Name')).toHaveValue('quiet');
  await page.keyboard.press('Alt+q');
  await page.getByRole('radio', { name: /^Count/ }).focus();
  await page.keyboard.press('q');
  await expect(figure('Shouting')).toHaveText('2');
  await expect(figure('Crying')).not.toHaveText((await figure('Crying').textContent()) ?? '');
  await inspect(page, 'behind a dialog', page.getByRole('timer').getByText('observed'));

  await button(page, 'Save').click();
  await expect(counter(page, 'quiet')).toBeVisible();
  await expect(counter(page, 'Shouting')).toContainText('2');
});

test('a phase line divides the graph, and a second observer is compared', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await defineBehaviour(page, 'Shouting');
  await button(page, 'From paper…').click();
  for (const [i, amount] of [12, 14, 9, 10, 10, 6, 4, 5, 3, 4].entries()) {
    await page.getByRole('textbox', { name: 'Day' }).fill(`2026-03-${10 + i}`);
    await page.getByLabel('Minutes observed').fill('60');
    await page.getByLabel('Times seen').fill(String(amount));
    await button(page, 'Save the sheet').click();
    await expect(page.getByText(`Saved the sheet of ${10 + i} Mar 2026`)).toBeVisible();
  }
  await button(page, 'Back to Al').click();
  await page.getByRole('radio', { name: 'Behaviour' }).check();
  await button(page, 'Phase lines…').click();
  await page.getByLabel('What changed').fill('Plan started');
  await page.getByLabel('From', { exact: true }).fill('2026-03-14');
  await inspect(page, 'phases', heading(page, 'Phase lines'));
  await button(page, 'Save').click();
  await inspect(page, 'graph', page.getByText('NAP 0.94'));

  await page.getByRole('radio', { name: 'Table' }).check();
  await choose(page, 'More for the session of 13 Mar 2026', 'Second observer');
  await page.getByRole('textbox', { name: 'Second observer' }).fill('Bo');
  await page.getByRole('spinbutton').fill('8');
  await page.keyboard.press('Enter');
  await inspect(page, 'agreement', page.getByText('80%').first());
  await button(page, 'Close').click();

  await choose(page, 'More for the session of 10 Mar 2026', 'Move');
  await page.getByLabel('It really happened on').fill('2026-03-09');
  await button(page, 'Move').click();
  await expect(page.getByRole('rowheader', { name: '9 Mar 2026', exact: true })).toBeVisible();

  await choose(page, 'More for Shouting', 'Retire');
  await expect(button(page, 'Observe now')).toBeDisabled();
});
