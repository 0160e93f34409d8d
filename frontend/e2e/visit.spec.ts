import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { addLearner, button, choose, heading } from './steps';

const course = `course: {id: therapy, name: First programs}
sections:
  - id: copying
    name: Copying
    program: {instruction: 'Show: {target}', baselineTrials: 1, openTargets: 2, trials: 5, prompts: [hands, gesture]}
  - id: pictures
    name: Pictures
    program: {procedure: matching, task: identity, baselineTrials: 0, tokens: 2, reward: red.svg, correction: show}
concepts:
  - {id: clap, name: Clap, section: copying}
  - {id: wave, name: Wave, section: copying, sample: red.svg}
  - {id: jump, name: Jump, section: copying}
  - {id: red, name: Red, section: pictures, sample: red.svg}
  - {id: blue, name: Blue, section: pictures, sample: blue.svg}
  - {id: green, name: Green, section: pictures, sample: green.svg}
`;

async function addChild(app: App, page: Page) {
  const folder = join(app.scratch, 'courses');
  await mkdir(folder);
  await writeFile(join(folder, 'course.yaml'), course);
  for (const colour of ['red', 'blue', 'green']) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${colour}"/></svg>`;
    await writeFile(join(folder, `${colour}.svg`), svg);
  }
  await app.start('--courses', folder, '--instructor', 'Therapist');
  await addLearner(page, 'Al', 'First programs');
  return folder;
}

async function startVisit(page: Page, program: string) {
  await button(page, 'Start visit with Al').click();
  await page.getByRole('checkbox', { name: program }).check();
  if (program === 'Copying') await inspect(page, 'start', button(page, 'Start'));
  await button(page, 'Start').click();
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });
    test.slow();

    test('a visit at the table goes from baseline to teaching, and survives a kill', async ({
      app,
      page,
    }) => {
      await addChild(app, page);
      await startVisit(page, 'Copying');
      const trial = page.getByRole('region', { name: 'Trial' });
      await expect(trial).toContainText(/Baseline.*Clap.*Show: Clap.*no prompt/s);
      await page.keyboard.press('x');
      await expect(trial).toContainText('Wave');
      await page.keyboard.press('f');
      await inspect(
        page,
        'card',
        page.getByRole('region', { name: 'Card' }).getByRole('img', { name: 'Wave' }),
      );
      await page.keyboard.press('n');
      await inspect(page, 'proposals', button(page, 'Accept all 2'));
      await expect(button(page, 'See the changes')).toBeFocused();
      await page.keyboard.press('Enter');
      await inspect(page, 'phase', heading(page, 'Change phase?'));
      await page.keyboard.press('Enter');

      await expect(trial).toContainText(/Teaching.*hands/s);
      await page.keyboard.type('ppppxi2u'); // faster than they can be stored
      await expect(page.locator('h1')).toContainText('8 trials');
      await button(page, 'Back to the pad').click();
      await expect(page.getByRole('region', { name: 'Data sheet' })).toContainText(
        /Clap.*−\s*P\s*P\s*−\s*\+.*Wave.*NR\s*P\s*P/s,
      );
      await expect(trial).toContainText(/Wave.*gesture.*Faded from “hands”/s);
      await inspect(page, 'pad', trial);
      await page.keyboard.press('j');
      await expect(trial).toContainText('Clap');
      await page.keyboard.press('k');
      await expect(trial).toContainText('Wave');

      await page.keyboard.press('c');
      await page.getByRole('combobox').selectOption('no prompt');
      await page.getByRole('checkbox', { name: 'Pin it' }).check();
      await inspect(page, 'steer', button(page, 'Use this'));
      await button(page, 'Use this').click();
      await expect(trial).toContainText('Pinned by the instructor');

      await app.restart();
      await button(page, 'Resume visit with Al').click();
      await expect(trial).toContainText(/Wave.*Pinned/s);
      await page.keyboard.press('Escape');
      await page.getByRole('radio', { name: 'without a note' }).check();
      await inspect(page, 'end', button(page, 'Finish'));
      await button(page, 'Finish').click();

      await expect(page.getByRole('row', { name: 'Clap' })).toContainText('Needs 3 sessions in a row');
      await expect(page.getByRole('img', { name: 'Independent in the latest sessions: 0%' })).toHaveCount(2);
      await inspect(page, 'programs', heading(page, 'Copying'));
      await choose(page, 'Change the phase of Clap', 'Put on hold');
      await expect(page.getByRole('region', { name: 'Proposed' })).toContainText(/Jump.*Baseline/s);
      await button(page, 'Undo').click();
      await expect(page.getByRole('row', { name: 'Clap' })).toContainText('Teaching');
    });

    test('the child’s screen prompts, rewards, corrects, and lets only an adult leave', async ({
      app,
      page,
    }) => {
      await addChild(app, page);
      await startVisit(page, 'Pictures');
      await inspect(page, 'hand over', button(page, 'Hand over the screen'));
      await page.keyboard.press('h');
      const screen = page.getByRole('dialog', { name: 'Matching' });
      const pause = () => page.waitForTimeout(400); // anything sooner is a double tap

      async function comparison(right: boolean) {
        const sample = button(page, 'Sample');
        await expect(sample).toHaveClass(/inviting/);
        await pause();
        await sample.click();
        await pause();
        const same = `[data-picture="${await sample.getAttribute('data-picture')}"]`;
        return screen
          .getByRole('group')
          .locator(right ? same : `button:not(${same})`)
          .first();
      }

      const match = await comparison(true);
      await expect(screen.locator('.dim')).toHaveCount(1);
      await expect(match).not.toHaveClass(/dim/);
      await inspect(page, 'prompt', match);
      await match.dblclick();
      await expect(page.getByRole('img', { name: '1 of 2 tokens' })).toBeVisible();

      await (await comparison(false)).click();
      await expect(screen.locator('.showing')).toHaveCount(1);
      await (await comparison(true)).click();
      await inspect(page, 'reward', button(page, 'Reward'));

      await pause();
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');
      await expect(screen).toBeVisible();
      await button(page, 'Leave, for an adult').click();
      const words = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
      const code = await page.getByRole('region', { name: 'For an adult' }).locator('strong').innerText();
      await inspect(page, 'gate', button(page, 'Stay'));
      for (const word of code.split(', ')) await button(page, `${words.indexOf(word) + 1}`).click();
      await expect(screen).toBeHidden();
      await expect(heading(page, /3 trials/)).toBeVisible();
    });
  });
}

test('a missing or broken picture is found before the visit starts', async ({ app, page }) => {
  app.allowFault(/404|blue\.svg/);
  const folder = await addChild(app, page);
  await rm(join(folder, 'blue.svg'));
  await writeFile(join(folder, 'green.svg'), 'not a picture');
  await startVisit(page, 'Pictures');
  await expect(page.getByRole('alert')).toContainText(
    /Pictures cannot be run.*Blue \(blue.svg\).*Green \(green.svg\)/,
  );
  await button(page, 'Cancel').click();
  await expect(button(page, 'Start visit with Al')).toBeVisible();
});
