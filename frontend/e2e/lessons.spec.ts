import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, heading, leavePractice, startWithAl, typeEach } from './steps';

test('one click on Today runs a lesson, which survives a restart and ends in a note', async ({
  app,
  page,
}) => {
  await startWithAl(app, page);
  await button(page, 'Back to Today').click();
  await button(page, 'Start lesson with Al').click();
  await button(page, 'Try it').click();
  await typeEach(page, '2');

  await app.restart();
  await button(page, 'Resume lesson with Al').click();
  await typeEach(page, '4', '6');
  await inspect(page, 'step-done', button(page, 'Next: learn Every type'));
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Every type')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('Step 2');

  await leavePractice(page, 'Finish the lesson');
  await inspect(page, 'summary', heading(page, 'Lesson with Al'));
  await expect(page.getByRole('list', { name: 'Worked on' })).toContainText(
    'Right 3 of 3 without help. Ready to move on, but not yet confirmed.',
  );
  await button(page, 'Lesson note').click();
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue(
    /Doubling: .*moved on but not yet confirmed/,
  );
});

test('a plan is edited, kept and run as edited', async ({ app, page }) => {
  await startWithAl(app, page);
  await page.keyboard.press('2');
  const steps = page.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  await page.getByLabel('Length of the lesson').selectOption('30');
  await expect(page.getByLabel('Minutes for Learn: Doubling')).toHaveValue('12');
  await expect(page.getByRole('list', { name: 'Then, if it goes well' })).toContainText(
    'Once Doubling has gone well',
  );
  await inspect(page, 'then', page.getByText('Then, if it goes well'));
  await page.getByLabel('Minutes for Learn: Doubling').fill('30');
  await page.keyboard.press('Tab');

  await button(page, 'Add a step').click();
  await inspect(page, 'picker', page.getByRole('button', { name: 'Talking it through' }));
  await page.getByRole('button', { name: 'Learn: Talking it through' }).click();
  await button(page, 'Swap Learn: Talking it through').click();
  await page.getByLabel('Find a concept').fill('every');
  await expect(page.getByRole('button', { name: 'Learn: Every type' })).toBeVisible();
  await page.keyboard.press('Enter');
  await button(page, 'Move Learn: Every type up').click();
  await expect(steps).toHaveText([/Learn: Every type/, /Learn: Doubling/]);
  await inspect(page, 'plan', page.getByText('12 minutes over'));

  await button(page, 'Remove Learn: Doubling').click();
  await expect(steps).toHaveCount(1);
  await button(page, 'Undo').click();
  await page.getByLabel('Minutes for Learn: Doubling').fill('18');
  await page.keyboard.press('Tab');
  await expect(page.getByText('minutes over')).toBeHidden();

  await button(page, 'Start lesson with Al').click();
  await expect(heading(page, 'Every type')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('0 of 30 min');
});

test('Today says what is due, and the map what is fading', async ({ app, page }) => {
  await app.start('--sample');
  const rows = page.getByRole('list', { name: 'Learners' }).getByRole('listitem');
  await page.getByRole('radio', { name: /^Due \d/ }).check();
  await expect(rows.filter({ hasText: 'Wren' })).toHaveCount(0);
  await rows
    .filter({ hasText: 'Lark' })
    .getByRole('button', { name: /reviews? due/ })
    .click();
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText('would confirm it');
  await button(page, 'Look ahead…').click();
  const ahead = page.getByRole('group', { name: 'Its steps' });
  await inspect(page, 'ahead', ahead.getByText('would confirm it').first());
  const inAWeek = await ahead.innerText();
  await page.getByLabel('A lesson on').fill('2099-01-01');
  await expect(ahead).not.toHaveText(inAWeek, { useInnerText: true });
  await button(page, 'Close').click();

  await page.getByRole('radio', { name: 'Mastery' }).check();
  await page.getByRole('button', { name: 'Fading, review due' }).first().press('Enter');
  await inspect(page, 'fading', page.getByRole('region', { name: 'Review' }));
  await button(page, 'Review now').click();
  await expect(page.getByText('Review', { exact: true })).toBeVisible();
});
