// A learner with a tabletop program, and whatever history a test gives them.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, type App } from './harness';
import { button, heading } from './steps';

const course = `course: {id: toys, name: Toy box}
sections: [{id: naming, name: Naming toys, program: {procedure: tabletop}}]
concepts:
  - {id: ball, name: Ball <b>, section: naming}
  - {id: cup, name: Cup, section: naming}
`;

/** Starts the app on Al's page. A row is a concept, an outcome, a kind and a day. */
export async function startWithHistory(app: App, page: Page, rows: string[]) {
  const [folder, table] = [join(app.scratch, 'toys'), join(app.scratch, 'history.csv')];
  await mkdir(folder);
  await writeFile(join(folder, 'course.yaml'), course);
  await writeFile(table, ['learner,concept,outcome,kind,time', ...rows.map((row) => `Al,${row}`)].join('\n'));
  expect((await app.cli('import', 'trials', table, '--course', folder)).status).toBe(0);
  await app.start('--instructor', 'Tutor');
  await openAl(page);
}

export async function openAl(page: Page) {
  await page.getByRole('button', { name: /^Al/ }).first().click();
  await expect(button(page, 'More for this learner')).toBeVisible();
  await expect(heading(page, 'Al')).toBeVisible();
}

export async function openTarget(page: Page, name: string) {
  await button(page, name).click();
}

/** One session's rows, from marks such as "++P-". */
export const session = (concept: string, kind: string, day: string, marks: Iterable<string>) =>
  [...marks].map((mark) => `${concept},${mark},${kind},${day}`);

export async function defineBehaviour(
  page: Page,
  name: string,
  measure = 'Count',
  more?: () => Promise<unknown>,
) {
  await page.getByRole('radio', { name: 'Behaviour' }).check();
  await button(page, 'Define a behaviour').click();
  await page.getByLabel('Name').fill(name);
  await page.getByRole('radio', { name: new RegExp(`^${measure}`) }).check();
  await more?.();
  await button(page, 'Save').click();
  await expect(heading(page, name)).toBeVisible();
}
