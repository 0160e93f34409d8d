// What a user does again and again, in the words of the screens.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, type App } from './harness';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
export const tile = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Map of concepts' }).getByRole('button', { name });

export async function choose(page: Page, menu: string, item: string | RegExp) {
  await button(page, menu).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Starts the app on a copy of the test course, and returns the path of its file. */
export async function startWithCourse(app: App) {
  const folder = join(app.scratch, 'courses');
  await cp(join(import.meta.dirname, 'course'), folder, { recursive: true });
  await app.start('--courses', folder, '--instructor', 'Tutor');
  return join(folder, 'course.yaml');
}

export async function addLearner(page: Page, name: string, course = 'Shapes and sums') {
  await page.getByRole('button', { name: 'Add a learner' }).click();
  await page.getByLabel('Learner’s name').fill(name);
  await page.getByRole('checkbox', { name: course }).check();
  await button(page, 'Add learner').click();
  await expect(heading(page, name)).toBeVisible();
}

/** Starts on the test course, at the page of a new learner, Al. Returns the path of the course's file. */
export async function startWithAl(app: App, page: Page) {
  const file = await startWithCourse(app);
  await addLearner(page, 'Al');
  return file;
}

/** Starts practice with a new learner, Al, and reads past the lesson on doubling. */
export async function startDoubling(app: App, page: Page) {
  const file = await startWithAl(app, page);
  await button(page, 'Practise Doubling').click();
  await button(page, 'Try it').click();
  return file;
}

export async function type(page: Page, answer: string) {
  await page.getByLabel('Your answer').fill(answer);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Feedback' })).toBeVisible();
}

export async function typeEach(page: Page, ...answers: string[]) {
  for (const answer of answers) {
    await type(page, answer);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('region', { name: 'Feedback' })).toBeHidden();
  }
}

export async function leavePractice(page: Page, how = 'Finish the session') {
  await button(page, 'Stop').click();
  await page.getByRole('radio', { name: how }).check();
  await button(page, 'Open the records').click();
  await expect(page.getByRole('navigation')).toBeVisible();
}
