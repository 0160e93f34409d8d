import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { edit } from './edit';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, leavePractice, startDoubling, startWithCourse, tile, typeEach } from './steps';

test('a save shows at once, and a broken one leaves the last good version in use', async ({ app, page }) => {
  const file = await startWithCourse(app);
  const openCourse = async () => {
    await button(page, 'Courses').click();
    await page.getByRole('button', { name: 'Shapes and sums' }).click();
  };
  await openCourse();
  await edit(file, 'name: Doubling', 'name: Twice over');
  await expect(tile(page, 'Twice over')).toBeVisible();

  await edit(file, 'name: Twice over', 'name: Twice: over');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('courses/course.yaml, line 7:');
  await app.restart();
  await openCourse();
  await inspect(page, 'errors', page.getByText('the last good version stays in use'));
  await expect(tile(page, 'Twice over')).toBeVisible();

  await edit(file, 'name: Twice: over', 'name: Mended');
  await expect(tile(page, 'Mended')).toBeVisible();
  await expect(page.getByText('Has errors')).toBeHidden();
});

test('a course in a newly made folder appears', async ({ app, page }) => {
  const folder = join(dirname(await startWithCourse(app)), 'new', 'deeper');
  await button(page, 'Courses').click();
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, 'a.yaml'),
    'course: {id: fresh, name: Fresh course}\nconcepts: [{id: a, name: A}]\n',
  );
  await page.getByRole('button', { name: 'Fresh course' }).click();
  await tile(page, 'No problems').click();
  await inspect(page, 'empty-concept', page.getByText('No lesson or problems yet'));
});

test('a session keeps its version, and history follows a rename', async ({ app, page }) => {
  const file = await startDoubling(app, page);
  await typeEach(page, '2');
  await edit(file, 'question: Double', 'question: Twice');
  await edit(file, '[doubling]', '[twice]');
  await edit(
    file,
    'id: doubling\n    name: Doubling',
    'id: twice\n    aliases: [doubling]\n    name: Twice over',
  );
  await typeEach(page, '4');
  await expect(page.getByText('Double 3.')).toBeVisible();

  await leavePractice(page);
  await tile(page, 'Twice over In progress: 2 of 2').click();
  await expect(page.getByRole('region', { name: 'Trials' })).toContainText('Double 1.');
});
