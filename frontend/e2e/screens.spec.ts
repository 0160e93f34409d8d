// Visits every screen in both themes. Each must pass axe and fit the window; its picture goes to test-results.
import { expect, test } from './harness';
import { inspect } from './inspect';
import { button, heading, leavePractice, startWithAl, tile, type, typeEach } from './steps';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });
    test.slow();

    test('the instructor’s screens', async ({ app, page }) => {
      await app.start();
      const sample = page.getByRole('button', { name: 'Look around a sample' });
      await inspect(page, 'welcome', sample);
      await sample.click();
      await inspect(page, 'today', heading(page, 'Today'));
      await page.keyboard.press('?');
      await inspect(page, 'keys', heading(page, 'Keys'));
      await button(page, 'Close').click();
      await button(page, 'Add a learner').click();
      await inspect(page, 'add-learner', page.getByRole('checkbox').first());
      await button(page, 'Cancel').click();

      await button(page, /^Finch/).click();
      await inspect(page, 'learner', tile(page, 'Resistance'));
      await tile(page, 'Resistance').click();
      await inspect(page, 'concept', page.getByRole('figure'));
      await button(page, 'Override…').click();
      await inspect(page, 'override', page.getByLabel('Reason'));
      await button(page, 'Cancel').click();
      await button(page, 'Back to Finch').click();
      await page.getByRole('radio', { name: 'List' }).check();
      await inspect(page, 'list', page.getByRole('table'));
      await page.getByRole('radio', { name: 'Map' }).check();
      await page.getByRole('radio', { name: 'Sessions' }).check();
      await inspect(page, 'sessions', page.getByRole('table'));

      await button(page, 'Courses').click();
      await inspect(page, 'courses', tile(page, 'Electric charge'));
      await button(page, 'Settings').click();
      await button(page, 'Check for damage').click();
      await inspect(page, 'settings', page.getByText('No damage'));
    });

    test('the learner’s screens', async ({ app, page }) => {
      await startWithAl(app, page);
      await button(page, 'Practise Doubling').click();
      await inspect(page, 'lesson', button(page, 'Try it'));
      await button(page, 'Try it').click();
      await type(page, '2');
      await inspect(page, 'typed', button(page, 'Next'));
      await button(page, 'Next').click();
      await typeEach(page, '4', '6');
      await inspect(page, 'moving-on', heading(page, 'Ready to move on'));
      await button(page, 'Go on to Every type').click();

      async function answer(name: string, ...options: string[]) {
        for (const option of options)
          await page.getByRole('region', { name: 'Task' }).getByText(option, { exact: true }).last().click();
        await inspect(page, name, button(page, 'Check'));
        await button(page, 'Check').click();
        await inspect(page, `${name}-feedback`, button(page, 'Next'));
        await button(page, 'Next').click();
      }
      async function takeBack(sign: string) {
        const task = page.getByRole('region', { name: 'Task' });
        await expect(task.getByRole('button').nth(2)).toHaveAttribute('aria-disabled', 'false');
        await page.keyboard.press('1');
        await expect(task).toContainText(sign);
        await page.keyboard.press('Backspace');
        await expect(task).not.toContainText(sign);
      }
      await answer('choice', 'Circle');
      await button(page, 'I don’t know').click();
      await button(page, 'Next').click();
      await takeBack('1st');
      await answer('ordering', 'Triangle', 'Hexagon', 'Square');
      await inspect(page, 'stuck', button(page, 'Keep trying'));
      await button(page, 'Keep trying').click();
      await takeBack('→');
      await answer('matching', 'even', 'odd', 'odd');

      await leavePractice(page);
      await tile(page, 'Talking it through').click();
      await button(page, 'Practise').click();
      await inspect(page, 'own-question', button(page, 'Right'));
      await button(page, 'Stop').click();
      await inspect(page, 'leave', button(page, 'Open the records'));
    });
  });
}
