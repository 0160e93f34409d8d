import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, choose } from './steps';
import { session, startWithHistory } from './therapist';

test('Esc asks before it throws typing away, and only then', async ({ app, page }) => {
  await startWithHistory(app, page, session('ball', 'teaching', '2026-03-02', 'P'));
  const dialog = page.getByRole('dialog');
  const warning = page.getByText('Press Esc again to throw it away');
  await choose(page, 'More for this learner', 'Rename');
  await expect(dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await page.getByRole('radio', { name: 'Behaviour' }).check();
  await button(page, 'Define a behaviour').click();
  await page.getByLabel('What counts').fill('Any shout');
  await page.keyboard.down('Escape');
  await page.keyboard.down('Escape'); // held, so it repeats
  await page.keyboard.up('Escape');
  await inspect(page, 'warned', warning);

  await page.keyboard.type(' at all');
  await expect(warning).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(warning).toBeVisible();
  await expect(page.getByLabel('What counts')).toHaveValue('Any shout at all');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});
