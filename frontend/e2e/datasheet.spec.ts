import { join } from 'node:path';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { addLearner, button } from './steps';

test('a data sheet is printed before the first visit, and typed in as baseline', async ({ app, page }) => {
  test.skip(process.platform !== 'linux', 'The native dialogs are driven through X.');
  await app.start('--instructor', 'Tutor');
  await addLearner(page, 'Al', 'Early Learner');
  await page.getByRole('radio', { name: 'Paper' }).check();
  await button(page, 'Print a blank one').click();
  await expect(button(page, 'Print with empty rows')).toBeVisible();
  const program = page.getByRole('checkbox', { name: /Not begun/ }).first();
  await program.check();
  await inspect(page, 'programs', button(page, 'Print'));
  await button(page, 'Print').click();
  await answerFileDialog('Save PDF', join(app.scratch, 'first.pdf'));
  await expect(page.getByRole('region', { name: 'Data sheet' })).toContainText('first.pdf');

  await button(page, 'Enter a paper sheet').click();
  await expect(page.getByLabel('Targets')).toHaveValue('/first');
  await button(page, 'Add rows').click();
  await expect(page.getByLabel('Kind of trial').first()).toHaveValue('probe');
});
