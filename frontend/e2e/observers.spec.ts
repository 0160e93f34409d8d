import type { Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { button, choose } from './steps';
import { openTarget, session, startWithHistory } from './therapist';

const score = (page: Page, trial: number) =>
  page.getByRole('textbox', { name: new RegExp(`^${trial}\\. Cup`) });

async function beginSecondObserver(app: App, page: Page, marks: Iterable<string>) {
  await startWithHistory(app, page, session('cup', 'teaching', '2026-03-02', marks));
  await openTarget(page, 'Cup');
  await page.getByRole('radio', { name: 'Table' }).check();
  await choose(page, 'More for the session of 2 Mar 2026', 'Second observer');
  await page.getByRole('textbox', { name: 'Second observer' }).fill('Bo');
  await score(page, 1).focus();
}

test('a second observer’s scores outlive Esc and the screen, and the graph says so', async ({
  app,
  page,
}) => {
  await beginSecondObserver(app, page, '++-+');
  await page.keyboard.type('+--');
  await page.keyboard.press('Escape');
  const waiting = page.getByText('The second observer’s record of 2 Mar 2026 is not saved yet.');
  await inspect(page, 'waiting', waiting);

  await button(page, 'Back to Al').click();
  await openTarget(page, 'Cup');
  await button(page, 'Finish it…').click();
  await score(page, 4).press('+');
  await inspect(page, 'resumed', button(page, 'Throw it away'));
  await button(page, 'Save and compare').click();
  await expect(page.getByText('Scored alike in 3 of the 4')).toBeVisible();
  await expect(waiting).toBeHidden();

  await score(page, 1).press('-');
  await button(page, 'Throw it away').click();
  await expect(score(page, 1)).toHaveValue('+');
  await expect(waiting).toBeHidden();
});

test('a second observer’s marks are typed as on a sheet, prompt levels too', async ({ app, page }) => {
  await beginSecondObserver(app, page, ['+', '-', 'P', '+', 'NR', 'P', '+', '-', 'P', '+']);
  await page.keyboard.type('+-p+n1+-2+');
  await button(page, 'Save and compare').click();
  await expect(page.getByText('Scored alike in 10 of the 10')).toBeVisible();

  await score(page, 2).press('k');
  await inspect(page, 'stray', page.getByText('“k” at trial 2 is not a mark'));
});
