import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, heading } from './steps';
import { openAl, session, startWithHistory } from './therapist';

test('a note is drafted from the figures, kept, signed and then only amended', async ({ app, page }) => {
  await startWithHistory(app, page, session('cup', 'teaching', '2026-03-02', '++++++PPP-'));
  const text = page.getByRole('textbox', { name: 'Note' });
  await page.getByRole('radio', { name: 'Notes' }).check();
  await button(page, 'Write the note of 2 Mar 2026').click();
  await expect(text).toHaveValue(/Cup: 6 of 10 \(60%\) independent, 3 prompted, 1 error/);
  await inspect(page, 'draft', text);
  await page.keyboard.type('<i>Tired</i>');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Not signed')).toBeVisible();

  await app.restart();
  await openAl(page);
  await page.getByRole('radio', { name: 'Notes' }).check();
  await button(page, 'Finish the note of 2 Mar 2026').click();
  await button(page, 'Sign').click();
  await button(page, 'Amend the note of 2 Mar 2026').click();
  await expect(text).toBeHidden();
  await page.getByRole('textbox', { name: 'Amendment' }).fill('He had');
  await page.keyboard.press('Escape');
  await inspect(page, 'half-amended', page.getByText('Amendment not signed'));

  await app.restart();
  await openAl(page);
  await page.getByRole('radio', { name: 'Notes' }).check();
  await button(page, 'Finish the note of 2 Mar 2026').click();
  await expect(page.getByRole('textbox', { name: 'Amendment' })).toHaveValue('He had');
  await page.keyboard.type(' a cold.');
  await page.getByLabel('Signed by').fill('Bo');
  await inspect(page, 'amendment', button(page, 'Sign the amendment'));
  await button(page, 'Sign the amendment').click();

  await button(page, 'New note').click();
  await text.fill('Likes trains.');
  await button(page, 'Sign').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /Likes trains.*Signed by Tutor/s,
    /1 error.*<i>Tired<\/i>.*Signed by Tutor.*He had a cold.*Amended by Bo/s,
  ]);
  await inspect(page, 'notes', button(page, 'New note'));

  await button(page, 'Erase the note of 2 Mar 2026').click();
  await inspect(page, 'erase', heading(page, 'Erase this note for good?'));
  await button(page, 'Erase').click();
  await expect(button(page, 'Write the note of 2 Mar 2026')).toBeVisible();
});
