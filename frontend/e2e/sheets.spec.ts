import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, choose } from './steps';
import { defineBehaviour, openAl, session, startWithHistory } from './therapist';

const history = ['ball', 'cup'].flatMap((target) => session(target, 'teaching', '2026-03-02', 'P'));
const openSheet = (page: Page) => choose(page, 'More for this learner', 'Enter a paper sheet');

test('a sheet is typed from the keyboard, outlives the screen and is saved once', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await openSheet(page);
  await inspect(page, 'blank', button(page, 'Add rows'));
  await page.getByLabel('Instructor').fill('Bo');
  await button(page, 'Add rows').click();
  await page.keyboard.type('++-2tpn+-');
  await inspect(page, 'stray', page.getByText('“t” at trial 5 is not a mark'));
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await page.keyboard.type('-+');
  await choose(page, 'More for row 2', 'Another row');
  await page.getByLabel('Kind of trial for Cup').last().selectOption('Probe');
  await choose(page, 'More for row 3', 'As a tally');
  await page.getByRole('spinbutton', { name: 'independent' }).fill('2');
  await page.getByRole('spinbutton', { name: 'trials' }).fill('3');
  await page.keyboard.press('Control+s');
  await inspect(page, 'sheet', page.getByRole('alert').getByText('Give the date'));

  await button(page, 'Today').click();
  await expect(page.getByText('The sheet is not saved yet')).toBeVisible();
  await openAl(page);
  await openSheet(page);
  await page.getByRole('textbox', { name: 'Day' }).fill('2026-03-03');
  await button(page, 'Save the sheet').dblclick();
  await expect(page.getByRole('region', { name: 'Typed in lately' }).getByRole('listitem')).toHaveText([
    /3 Mar 2026.*Bo · 12 trials/s,
  ]);

  await app.kill();
  const { stdout } = await app.cli('export', 'trials');
  expect(
    [...stdout.matchAll(/,((?:ball|cup),[^,]*,[^,]*,\w+),2026-03-03/g)].map((match) => match[1]),
  ).toEqual([
    'ball,correct,,teaching',
    'ball,correct,,teaching',
    'ball,incorrect,,teaching',
    'ball,correct,gesture,teaching',
    'ball,correct,prompted,teaching',
    'ball,no-response,,teaching',
    'ball,correct,,teaching',
    'cup,incorrect,,teaching',
    'cup,correct,,teaching',
    'cup,2 of 3,,probe',
  ]);
});

test('a saved sheet is corrected, and the correction undone', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await openSheet(page);
  const entered = page.getByRole('region', { name: 'Typed in lately' }).getByRole('listitem');
  await page.getByRole('textbox', { name: 'Day' }).fill('2026-03-03');
  await button(page, 'Add rows').click();
  await page.keyboard.type('+++');
  await page.keyboard.press('Control+s');

  await button(page, 'Correct').click();
  await inspect(page, 'correcting', page.getByText('in place of the sheet'));
  await button(page, 'Trial 4, empty').click();
  await page.keyboard.type('-');
  await page.keyboard.press('Control+s');
  await expect(entered).toHaveText([/4 trials\s+Correct/]);
  await page.getByRole('complementary').getByRole('button', { name: 'Undo' }).click();
  await expect(entered).toHaveText([/3 trials\s+Correct/]);
});

test('a sheet with two behaviours is one session, and is corrected as one', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await defineBehaviour(page, 'Shouting');
  await defineBehaviour(page, 'Crying', 'Duration');
  await button(page, 'From paper…').first().click();
  const box = (behaviour: string, label: string) =>
    page.getByRole('group', { name: behaviour }).getByLabel(label);
  await page.getByRole('textbox', { name: 'Day' }).fill('2026-03-03');
  await button(page, 'Add rows').click();
  await page.keyboard.type('++-');
  await box('Shouting', 'minutes').fill('20');
  await box('Shouting', 'times').fill('0');
  await box('Crying', 'seconds').fill('90');
  await button(page, 'Save the sheet').click();
  await inspect(page, 'behaviours', page.getByText('Give both figures'));
  await page.keyboard.type('30');
  await button(page, 'Save the sheet').click();
  await inspect(page, 'saved', page.getByText('3 trials · 2 behaviours'));

  await button(page, 'Correct').click();
  await expect(box('Crying', 'seconds')).toHaveValue('90');
  await box('Shouting', 'times').fill('4');
  await button(page, 'Save the sheet').click();
  await expect(button(page, 'Correct')).toBeEnabled();
  await button(page, 'Back to Al').click();
  await page.getByRole('radio', { name: 'Notes' }).check();
  await button(page, 'Write the note of 3 Mar 2026').click();
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue(
    /3 trials.*Shouting: 4 times in 20 min.*Crying: 1 min 30 s in 30 min/s,
  );
});

test('a row follows the phase of the sheet’s day, until a kind is chosen', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await openSheet(page);
  await button(page, 'Add rows').click();
  const kindOf = (target: string) => page.getByLabel(`Kind of trial for ${target}`);
  await expect(kindOf('Ball')).toHaveValue('teaching');
  await kindOf('Cup').selectOption('Guided');
  await page.getByRole('textbox', { name: 'Day' }).fill('2026-02-23');
  await expect(kindOf('Ball')).toHaveValue('probe');
  await expect(kindOf('Cup')).toHaveValue('guided');
});
