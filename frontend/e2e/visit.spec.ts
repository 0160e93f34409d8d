import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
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

test.beforeEach(({ page }) => page.clock.install());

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

async function answerAtGate(page: Page) {
  const sum = await page.getByRole('region', { name: 'For an adult' }).locator('strong').innerText();
  return String(sum.split(' + ').reduce((total, term) => total + Number(term), 0));
}

async function startEarlyLearner(app: App, page: Page, ...programs: string[]) {
  await app.start('--instructor', 'Therapist');
  await addLearner(page, 'Al', 'Early Learner');
  await button(page, 'Start visit with Al').click();
  for (const name of programs) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Start').click();
}

/** Anything sooner is a double tap. */
const pause = (page: Page) => page.clock.runFor(400);

/** Answers the trial on the child's screen by its keys. */
async function touch(page: Page, choose: (sample: Locator) => Promise<number>) {
  const sample = button(page, 'Sample');
  await expect(sample).toHaveClass(/inviting/);
  await pause(page);
  await page.keyboard.press('Space');
  await pause(page);
  await page.keyboard.press(String((await choose(sample)) + 1));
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
      await expect(trial).toContainText(/Wave.*gesture.*Faded after 2 right/s);
      await inspect(page, 'pad', trial);
      await page.keyboard.press('j');
      await expect(trial).toContainText('Clap');
      await page.keyboard.press('k');
      await expect(trial).toContainText('Wave');

      await page.keyboard.press('c');
      await page.getByRole('combobox').selectOption('no prompt');
      await page.getByRole('checkbox', { name: 'Pin it' }).check();
      await inspect(page, 'prompt override', button(page, 'Use this'));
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

    test('the pad has the notes, honours requests, spaces probes, and takes a break', async ({
      app,
      page,
    }) => {
      await startEarlyLearner(app, page, 'Requesting', 'Motor imitation');
      const trial = page.getByRole('region', { name: 'Trial' });
      await expect(trial).toBeVisible();
      await page.keyboard.press('n');
      await expect(trial).toContainText(/Help.*Never hold back.*Always honour a request/s);
      const notes = page.getByRole('note');
      expect(
        await notes.evaluate((node) => node.scrollHeight - node.clientHeight),
        'hidden notes',
      ).toBeLessThan(2);
      await inspect(page, 'requesting', notes);

      await page.keyboard.type('nn');
      await expect(trial).toContainText(/Not scored.*Something easy.*Praise/s);
      await inspect(page, 'easy', trial);
      await page.keyboard.press('i');
      await expect(trial).toContainText('Baseline');
      await expect(page.locator('h1')).toContainText('3 trials');

      await page.keyboard.press('b');
      await expect(button(page, 'They are ready')).toBeFocused();
      await expect(page.getByTitle('Withdrew assent')).toHaveText('W');
      await inspect(page, 'break', heading(page, 'On a break'));
      await page.keyboard.press('Enter');
      await expect(trial).toContainText('Something easy');
      await page.keyboard.press('Escape');
      await inspect(page, 'end after a break', page.getByText('Assent was withdrawn once.'));
      await page.getByRole('radio', { name: 'without a note' }).check();
      await button(page, 'Finish').click();

      await page.getByRole('button', { name: /^Requesting/ }).click();
      const stop = page.getByText('Withdrew assent while on “Break”.');
      await inspect(page, 'withdrawal', stop);
      await page.getByRole('button', { name: 'Undo the withdrawal' }).click();
      await expect(stop).toBeHidden();
    });

    test('six errors stop a target, and the supervisor can see it', async ({ app, page }) => {
      await addChild(app, page);
      await startVisit(page, 'Copying');
      await expect(page.getByRole('region', { name: 'Trial' })).toBeVisible();
      await page.keyboard.type('xx');
      await button(page, 'Accept all 2').click();
      await expect(page.getByRole('region', { name: 'Trial' })).toContainText(/Teaching.*Clap/s);
      await page.keyboard.type('sxxxxxx');
      await expect(page.getByRole('alert')).toContainText(
        'Stop teaching “Clap” for today, and tell the supervisor',
      );
      await inspect(page, 'halt', button(page, 'Go on with Clap anyway'));
      await page.keyboard.press('Escape');
      await page.getByRole('radio', { name: 'without a note' }).check();
      await button(page, 'Finish').click();
      await expect(page.getByRole('row', { name: 'Clap' })).toContainText(
        /Stuck.*Right 0 of 4 without help/s,
      );
      await inspect(page, 'stuck', page.getByText('Teaching “Clap” was stopped after 6 errors in a row'));
    });

    test('a round on screen begins with its notes, spaces probes, and ends on a withdrawal', async ({
      app,
      page,
    }) => {
      await startEarlyLearner(app, page, 'Matching colours');
      await button(page, 'Hand over the screen').click();
      await inspect(page, 'briefing', page.getByText('have colour vision checked'));
      await page.keyboard.press('Enter');
      const screen = page.getByRole('dialog', { name: 'Matching', exact: true });
      await expect(screen).toBeVisible();
      await expect(page.getByText('colour vision')).toBeHidden();

      for (let probe = 0; probe < 3; probe++) await touch(page, () => Promise.resolve(0));
      await touch(page, async (sample) => {
        await inspect(page, 'face', sample.getByRole('img', { name: 'A smiling face' }));
        return 0;
      });
      await expect(heading(page, 'Good joining in')).toBeVisible();
      await page.keyboard.press('Alt+b');
      await inspect(page, 'break time', heading(page, 'Break time'));

      await button(page, 'Leave, for an adult').click();
      await page.keyboard.type('1\n');
      await inspect(page, 'wait', page.getByText(/Try again in \d s/));
      await page.keyboard.type(`${await answerAtGate(page)}\n`);
      await expect(heading(page, 'On a break')).toBeVisible();
      await expect(page.locator('h1')).toContainText('3 trials');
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

      async function comparison(right: boolean) {
        const sample = button(page, 'Sample');
        await expect(sample).toHaveClass(/inviting/);
        await pause(page);
        await sample.click();
        await pause(page);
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

      await pause(page);
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');
      await expect(screen).toBeVisible();
      await button(page, 'Leave, for an adult').click();
      const answer = await answerAtGate(page);
      await inspect(page, 'gate', button(page, 'Stay'));
      for (const digit of answer) await button(page, digit).click();
      await button(page, 'Leave').click();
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

test('six errors end a round on screen, and a withdrawal can be recorded by touch', async ({ app, page }) => {
  test.slow();
  await addChild(app, page);
  await startVisit(page, 'Pictures');
  await button(page, 'Hand over the screen').click();
  const comparisons = page.getByRole('group', { name: 'Comparisons' }).getByRole('button');
  for (let error = 0; error < 6; error++)
    await touch(page, () => comparisons.evaluateAll((all) => all.findIndex((one) => one.matches('.dim'))));
  await inspect(page, 'advice', page.getByText('For the adult: stop here, and tell the supervisor.'));

  await button(page, 'Leave, for an adult').click();
  for (const digit of await answerAtGate(page)) await button(page, digit).click();
  await page.getByRole('region', { name: 'For an adult' }).getByRole('button', { name: 'Withdrew' }).click();
  await inspect(page, 'advice on the pad', heading(page, 'On a break'));
  await expect(page.getByRole('alert')).toContainText('tell the supervisor');
});
