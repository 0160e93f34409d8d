// What cannot be stored is neither dropped nor left looking stored: its field says why.
import type { Locator } from '@playwright/test';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, choose } from './steps';
import { defineBehaviour, session, startWithHistory } from './therapist';

const history = session('ball', 'teaching', '2026-03-02', 'P');

async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
}

test('a setting that is refused says so, and does not hold up the others', async ({ app, page }) => {
  await app.start('--instructor', 'Tutor');
  await button(page, 'Settings').click();
  const minutes = page.getByLabel('Minutes in a lesson');
  const low = page.getByLabel('Lowest fair chance');
  const high = page.getByLabel('Highest fair chance');
  const deferred = page.getByLabel('Percent of predictions');
  const usualMinutes = await minutes.inputValue();

  await enter(minutes, '9999');
  await expect(minutes).toHaveAccessibleDescription(/Not saved. A lesson must last from 5 to 240 minutes/);
  await enter(deferred, '');
  await expect(deferred).toHaveAccessibleDescription('Not saved. Fill this in.');
  await enter(deferred, '7.5');
  await expect(deferred).toHaveAccessibleDescription('Not saved. Type a whole number.');
  await enter(page.getByLabel('Instructor’s name'), ' ');
  await enter(low, '96');
  await expect(page.getByRole('alert')).toHaveCount(4);
  await inspect(page, 'settings', page.getByText('from a lower figure to a higher one'));

  await enter(high, '98');
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(3);
  await expect(minutes).toHaveValue('9999');

  await app.restart();
  await button(page, 'Settings').click();
  await expect(minutes).toHaveValue(usualMinutes);
  await expect(low).toHaveValue('96');
  await expect(high).toHaveValue('98');
});

test('a phase line with a day and no label asks for one', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await defineBehaviour(page, 'Shouting');
  await button(page, 'Phase lines…').click();
  const label = page.getByLabel('What changed');
  await page.getByLabel('From', { exact: true }).fill('2026-03-14');
  await button(page, 'Save').click();
  await expect(label).toHaveAccessibleDescription('Say what changed, or remove this line.');
  await expect(label).toBeFocused();
  await inspect(page, 'phase', page.getByRole('alert'));

  await label.fill('Plan started');
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a tally is not rounded behind the typist’s back', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await choose(page, 'More for this learner', 'Enter a paper sheet');
  await button(page, 'It was today').click();
  await page.getByRole('radio', { name: 'Tallies' }).check();
  await button(page, 'Add rows').click();
  const right = page.getByRole('spinbutton', { name: 'independent' });
  await right.fill('2.5');
  await page.getByRole('spinbutton', { name: 'trials' }).fill('5');
  await button(page, 'Save the sheet').click();
  await expect(right).toHaveAccessibleDescription('Type a whole number.');
  await inspect(page, 'tally', page.getByText('Not saved'));
});
