import { expect, test } from './harness';
import { openTarget, session, startWithHistory } from './therapist';

test('a graph of 500 sessions', async ({ app, page }) => {
  const days = Array.from({ length: 500 }, (_, i) =>
    new Date(Date.UTC(2024, 0, 1 + i)).toISOString().slice(0, 10),
  );
  const rows = days.flatMap((day, i) => [
    ...session('ball', i < 5 ? 'probe' : 'teaching', day, '+'.repeat(i % 11).padEnd(10, 'P-')),
    ...session('cup', 'teaching', day, '+P-+P-+P-+'),
  ]);
  await startWithHistory(app, page, rows);

  // From a click to the end of the first frame that has the graph.
  await page.evaluate(() => {
    addEventListener('click', () => performance.mark('click'), true);
    let drawn = false;
    new MutationObserver(() => {
      const there = !!document.querySelector('[data-series=main]');
      if (there && !drawn)
        requestAnimationFrame(() => setTimeout(() => performance.measure('graph', 'click')));
      drawn = there;
    }).observe(document.body, { subtree: true, childList: true });
  });
  const times = () =>
    page.evaluate(() => performance.getEntriesByName('graph').map(({ duration }) => duration));
  for (let round = 1; round <= 20; round++) {
    await openTarget(page, 'Ball <b>');
    await expect.poll(times).toHaveLength(2 * round - 1);
    const markers = await page.locator('[data-series=estimate] path').last().getAttribute('d');
    expect(markers?.match(/M/g)).toHaveLength(500);

    await page.getByRole('radio', { name: 'Table' }).check();
    await page.getByRole('radio', { name: 'Graph' }).check();
    await expect.poll(times).toHaveLength(2 * round);
    await page.keyboard.press('Escape');
  }
  for (const [turn, what] of ['opening the target’s screen, with Go’s fold', 'drawing alone'].entries()) {
    const own = (await times()).filter((_, index) => index % 2 === turn);
    const sorted = own.map(Math.round).sort((a, b) => a - b);
    console.log(`500 sessions, ${what}: median ${sorted[9]} ms, p95 ${sorted[18]} ms, most ${sorted[19]} ms`);
  }
});
