import { join } from 'node:path';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { addLearner, button, heading, tile } from './steps';

test('options that name each other by letter keep their order and are lettered', async ({ app, page }) => {
  await app.start('--courses', join(import.meta.dirname, 'options'), '--instructor', 'Tutor');
  await addLearner(page, 'Al', 'Options');
  await tile(page, 'Halves').click();
  await button(page, 'Practise').click();
  await expect(page.getByRole('radio')).toHaveText([/^A/, /^B/, /^C/, /^D\s*Both A and B/]);
  await page.keyboard.press('d');
  await page.keyboard.press('Enter');
  await inspect(page, 'lettered-options', heading(page, 'That’s right'));
});
