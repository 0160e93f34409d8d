import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, heading } from './steps';

test('deciding an unsure call in the sample practice changes what the learner is given next', async ({
  app,
  page,
}) => {
  await app.start('--sample');
  await button(page, 'Review').click();
  const question = page.getByRole('region', { name: 'The call' }).getByRole('heading', { level: 2 });
  await inspect(page, 'review', heading(page, /^Recent answers/));
  const [name = '', concept = ''] = await question.locator('bdi').allInnerTexts();

  await page.keyboard.press('1');
  await expect(page.getByText('It counts as mastered, on your word.').last()).toBeVisible();
  await button(page, 'Undo').click();
  await expect(question).toContainText(concept);

  const entries = page.getByRole('list', { name: 'Close calls' }).getByRole('listitem');
  const waiting = await entries.count();
  await button(page, 'Ask').dblclick({ delay: 200 });
  await expect(entries).toHaveCount(waiting - 1);
  await button(page, 'Today').click();
  await page.getByText(name, { exact: true }).click();
  await page.getByRole('radio', { name: 'Lesson' }).check();
  await expect(
    page.getByRole('listitem').filter({ hasText: concept }).filter({ hasText: 'Check' }),
  ).toBeVisible();
});
