import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, type App } from './harness';
import { inspect } from './inspect';
import { button, heading, leavePractice, startWithCourse, tile, typeEach } from './steps';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** Imports Al's earlier lessons on doubling, one a week, with 1 for right and 0 for wrong. */
async function startAfter(app: App, ...lessons: string[]) {
  const rows = lessons.flatMap((marks, i) =>
    marks.split('').map((mark) => `Al,doubling,${mark},${daysAgo(7 * (lessons.length - i))},yes`),
  );
  await writeFile(join(app.scratch, 'past.csv'), ['learner,concept,outcome,date,typed', ...rows].join('\n'));
  const course = join(import.meta.dirname, 'course/course.yaml');
  expect((await app.cli('import', 'trials', 'past.csv', '--course', course)).stderr).toBe('');
  await startWithCourse(app);
}

test('what was learned last week is confirmed at the next lesson', async ({ app, page }) => {
  await startAfter(app, '11111');
  await button(page, 'Start lesson with Al').click();
  await expect(page.getByText('Review', { exact: true })).toBeVisible();
  await typeEach(page, '2', '4', '6');
  await inspect(page, 'mastered', heading(page, 'Mastered'));
  await leavePractice(page, 'Finish the lesson');
  await expect(page.getByRole('list', { name: 'Worked on' })).toContainText(
    'Right 8 of 8 without help. Mastered.',
  );
});

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('a pupil at half right is shown as stuck, with what to try', async ({ app, page }) => {
      await startAfter(app, '0101110100', '1001011010', '0110100110');
      await expect(page.getByRole('radio', { name: 'Stuck 1' })).toBeVisible();
      await button(page, 'Stuck: Doubling').click();
      await inspect(page, 'stuck', heading(page, /^Right 5 of the last 10 without help. Stuck/));
      await expect(page.getByText('Try a few together')).toBeVisible();
      await expect(page.getByRole('main')).not.toContainText('%');
      await page.getByText('How this is worked out').click();
      await inspect(page, 'workings', page.locator('figure svg'));

      await button(page, /^Back/).click();
      await page.getByRole('button', { name: /^Al Last seen/ }).click();
      await inspect(page, 'map', tile(page, 'Doubling Stuck: 5 of 10'));
    });
  });
}

test('a paused lesson can be resumed after other practice', async ({ app, page }) => {
  await startAfter(app, '10');
  await button(page, 'Start lesson with Al').click();
  await leavePractice(page, 'Pause it');
  await button(page, 'Practise Doubling').click();
  await leavePractice(page);
  await button(page, 'Resume lesson with Al').click();
  await expect(page.getByRole('region', { name: 'Lesson', exact: true })).toContainText('Step 1');
});
