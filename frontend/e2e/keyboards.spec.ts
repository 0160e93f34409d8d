// Keys as other systems and layouts send them, through the browser's own input.
import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { addLearner, button, heading, startDoubling } from './steps';
import { defineBehaviour } from './therapist';

const [alt, control] = [1, 2];

async function send(page: Page, key: string, code: string, windowsVirtualKeyCode: number, modifiers = 0) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await browser.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode, modifiers });
}

test('behind the child’s screen, keys go by their letters on any layout', async ({ app, page }) => {
  await app.start('--instructor', 'Therapist');
  await addLearner(page, 'Al', 'Early Learner');
  await defineBehaviour(page, 'Shouting');
  await defineBehaviour(page, 'Crying');
  await button(page, 'Start visit with Al').click();
  await page.getByRole('checkbox', { name: 'Matching colours' }).check();
  await button(page, 'Start').click();
  await button(page, 'Hand over the screen').click();
  await page.getByText('have colour vision checked').waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Matching', exact: true }).waitFor();
  const figure = (name: string) => page.locator('button', { hasText: name }).locator('.figure');

  await send(page, 'q', 'KeyA', 81); // the child's, without Alt
  await send(page, 'q', 'KeyA', 81, alt); // AZERTY
  await send(page, 'й', 'KeyQ', 81, alt); // Russian
  await send(page, 'œ', 'KeyQ', 81, alt); // a Mac's Option
  await expect(figure('Shouting')).toHaveText('3');
  await send(page, 'z', 'KeyW', 90, alt); // AZERTY
  await expect(figure('Shouting')).toHaveText('2');
  await expect(figure('Crying')).toHaveText('0');
  await send(page, 'נ', 'KeyB', 66, alt); // Hebrew
  await expect(heading(page, 'Break time')).toBeVisible();
});

test.describe('on a Mac', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15' });

  test('accents and composed words are typed, and the labels name its keys', async ({ app, page }) => {
    await startDoubling(app, page);
    const answer = page.getByLabel('Your answer');
    await answer.fill('2');
    await send(page, 'Dead', 'KeyN', 229, alt);
    await send(page, 'Enter', 'Enter', 229);
    await send(page, '˙', 'KeyH', 72, alt);
    await expect(button(page, 'Helped')).toHaveAttribute('aria-pressed', 'true');
    await send(page, 'h', 'KeyH', 72, control);
    await expect(button(page, 'Helped')).toHaveAttribute('aria-pressed', 'false');
    await expect(button(page, 'Helped')).toHaveAttribute('title', /^Control\+H/);
    await expect(answer).toBeEditable();
    await expect(button(page, 'Check')).toBeVisible();
  });
});
