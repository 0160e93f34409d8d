// Every tab of every place, with nothing in it and with 200 learners, in both themes.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { addLearner, button, heading } from './steps';

test.slow();

/** Waits until Go has answered every call, and those that the answers led to. */
async function answered(page: Page) {
  await page.waitForFunction(async () => {
    for (let frame = 0; frame < 3; frame++) {
      await new Promise(requestAnimationFrame);
      if (Object.keys(Reflect.get(window, 'wails').callbacks).length > 0) return false;
    }
    return true;
  });
}

async function inspectEachTab(page: Page, place: string) {
  await answered(page);
  const tabs = await page.getByRole('main').getByRole('radiogroup').first().getByRole('radio').all();
  for (const [index, tab] of (tabs.length > 0 ? tabs : [undefined]).entries()) {
    await tab?.check();
    await answered(page);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await inspect(
        page,
        `${place}-${index}-${colorScheme}`,
        page.locator(`[data-theme=${colorScheme}] main h1`),
      );
    }
  }
}

async function inspectEachPlace(page: Page) {
  for (const place of ['Review', 'Courses', 'Models', 'Settings', 'Today']) {
    await page.getByRole('navigation').getByRole('button', { name: place }).click();
    await inspectEachTab(page, place);
  }
}

test('with nothing recorded', async ({ app, page }) => {
  await app.start('--instructor', 'Tutor');
  await inspectEachPlace(page);
  await addLearner(page, 'Al', 'Fractions to algebra');
  await inspectEachTab(page, 'Learner');
});

test('with 200 learners', async ({ app, page }) => {
  const [header, ...rows] = (await app.cli('--sample', 'export', 'trials', '--pseudonyms')).stdout
    .trim()
    .split(/\r?\n/);
  expect(header).toMatch(/^\W?learner,learner_id,concept,outcome,prompt,kind,time,/);
  const work = ['fractions-to-algebra', 'early-learner'].map((course) =>
    rows
      .filter((row) => row.includes(`,${course},`))
      .slice(0, 150)
      .map((row) => [course, ...row.split(',').slice(2, 7)].join()),
  );
  const name = (n: number) => `${['Zoë Featherstonehaugh-Jovanović', 'محمد', '李明', 'Bo'][n % 4]} ${n}`;
  const table = Array.from({ length: 200 }, (_, n) =>
    (work[n % 2] ?? []).map((row) => `${name(n)},${row}`),
  ).flat();
  await writeFile(
    join(app.scratch, 'all.csv'),
    ['learner,course,concept,outcome,prompt,kind,time', ...table].join('\n'),
  );
  expect(await app.cli('import', 'trials', 'all.csv')).toMatchObject({ status: 0 });

  await app.start('--instructor', 'Tutor');
  await inspectEachPlace(page);
  for (const [n, kind] of [
    [100, 'Pupil'],
    [101, 'Client'],
  ] as const) {
    await button(page, 'Today').click();
    await page.getByRole('radio', { name: 'Current' }).check();
    await page.getByRole('searchbox').fill(name(n));
    await page.keyboard.press('Enter');
    await expect(heading(page, name(n))).toBeVisible();
    await inspectEachTab(page, kind);
  }
});
