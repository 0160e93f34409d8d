import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, heading, leavePractice, startDoubling, type } from './steps';

const show = (page: Page, tab: string) => page.getByRole('radio', { name: tab }).check();
const region = (page: Page, name: string) => page.getByRole('region', { name });

test('the sample shows its model and report, and fitted values can be accepted and reverted', async ({
  app,
  page,
}) => {
  test.slow();
  await app.start('--sample');
  await button(page, 'Models').click();
  await inspect(page, 'in-use', page.getByText('and then did best on'));
  await button(page, 'Fit now').click();
  await expect(page.getByText('The new model did no better, so the one in use stays.')).toBeVisible();

  await show(page, 'Report');
  await inspect(page, 'report', region(page, 'Does deferring help?').locator('svg'));
  const curve = region(page, 'Does deferring help?').getByRole('img');
  const byEntropy = await curve.getAttribute('aria-label');
  await page.getByLabel('Unsure by').selectOption('At random');
  await expect(curve).not.toHaveAttribute('aria-label', byEntropy ?? '');

  await show(page, 'Fitted values');
  await button(page, /^Accept for/).click();
  await inspect(page, 'values', page.getByText('Fitted values are in use for'));
  await button(page, 'Revert to the course’s own').click();
  await expect(button(page, /^Accept for/)).toBeVisible();
  await button(page, 'Electric charge').click();
  await expect(page.getByText('Fitted to Electric charge')).toBeVisible();
});

test.describe('dark', () => {
  test.use({ colorScheme: 'dark' });

  test('a new practice is told what a fit needs, and can use the simulator', async ({ app, page }) => {
    await startDoubling(app, page);
    await type(page, '2');
    await leavePractice(page);
    await button(page, 'Models').click();
    await button(page, 'Fit now').click();
    await inspect(page, 'too-few', page.getByText('The last fit found 1 answer from 1 learner.'));
    await show(page, 'Report');
    await expect(heading(page, 'No report yet')).toBeVisible();
    await show(page, 'Fitted values');
    await expect(heading(page, 'Every course uses its own values')).toBeVisible();

    await show(page, 'Simulator');
    await button(page, 'Right answer').click();
    for (const key of '110') await page.keyboard.press(key);
    await inspect(page, 'simulator', page.getByText('A wrong answer took the estimate from 97% to 83%.'));
    await page.getByRole('slider', { name: 'Guess' }).fill('0.9');
    await expect(page.getByText('must add up to less than 1')).toBeVisible();
    await button(page, 'Reset the sliders').click();
    await page.getByRole('slider', { name: 'Prior' }).fill('0.6');
    await page.keyboard.press('x');
    await expect(region(page, 'Estimate')).toContainText(/Chance of solving\s*62%.*In it/);
  });
});
