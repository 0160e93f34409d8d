import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './harness';
import { inspect } from './inspect';
import { answerFileDialog } from './native';
import { button, choose } from './steps';
import { openTarget, session, startWithHistory } from './therapist';

const history = [
  ...session('ball', 'probe', '2026-03-02', '---'),
  ...session('ball', 'probe', '2026-03-03', '-+-'),
  ...session('ball', 'teaching', '2026-03-04', 'PP-+P'),
  ...session('ball', 'correction', '2026-03-04', '+'),
  ...session('ball', 'teaching', '2026-03-05', 'P+-++'),
  ...session('cup', 'teaching', '2026-03-06', 'PP'),
  ...session('ball', 'teaching', '2026-03-09', '++P++'),
  ...session('ball', 'teaching', '2026-03-10', '+++++'),
];

test('a graph breaks at a phase line and a missing session, and its table agrees', async ({ app, page }) => {
  await startWithHistory(app, page, history);
  await openTarget(page, 'Ball <b>');
  const graph = page.getByRole('img', { name: 'Graph of Ball <b>' });
  await inspect(page, 'graph', graph);
  await expect(graph.locator('[data-phase]')).toHaveCount(1);
  await expect(graph.locator('[data-series=main] path').first()).toHaveAttribute(
    'd',
    /^(M[^ML]+L[^ML]+){2}$/,
  );
  await expect(page.getByText('NAP 0.88')).toBeVisible();

  await page.getByRole('checkbox', { name: 'Prompts and corrections' }).check();
  await inspect(page, 'detail', graph.getByText('Corrections'));
  await page.getByRole('radio', { name: 'Table' }).check();
  await inspect(page, 'table', page.getByRole('row', { name: /9 Mar 2026 Teaching 4 of 5 \(80%\)/ }));

  await choose(page, 'More for the session of 9 Mar 2026', 'Second observer');
  await page.getByRole('textbox', { name: 'Second observer' }).fill('Bo');
  await page.getByRole('textbox', { name: /^1\. Ball/ }).focus();
  await page.keyboard.type('+++ +');
  await button(page, 'Save and compare').click();
  await inspect(page, 'agreement', page.getByText('Scored alike in 3 of the 4'));
});

test('a graph is saved in black and white, as SVG and as PNG', async ({ app, page }) => {
  test.skip(process.platform !== 'linux', 'The native dialogs are driven through X.');
  test.slow();
  await page.emulateMedia({ colorScheme: 'dark' });
  await startWithHistory(app, page, history);
  await openTarget(page, 'Ball <b>');
  async function save(format: string) {
    const path = join(app.scratch, `ball.${format}`);
    await choose(page, 'Save the graph', format);
    await answerFileDialog('Save graph', path);
    await expect(page.getByText(`Saved ${path}`)).toBeVisible();
    return readFile(path, 'latin1');
  }
  const svg = await save('svg');
  expect(svg).toContain('Ball &lt;b&gt;');
  expect(new Set(svg.match(/(?<=(fill|stroke)=")[^"]+/g))).toEqual(new Set(['#000', '#fff', 'none']));
  expect(await save('png')).toMatch(/^\x89PNG/);
});
