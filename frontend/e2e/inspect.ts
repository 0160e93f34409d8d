import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './harness';

/** Once a screen shows `sign`, saves its picture and checks that it passes axe and does not scroll sideways. */
export async function inspect(page: Page, name: string, sign: Locator) {
  await expect(sign).toBeVisible();
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });

  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .setLegacyMode()
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      name,
    )
    .toEqual([]);

  const sideways = await page.evaluate(() =>
    [...document.querySelectorAll('main, main *')]
      .filter((node) => getComputedStyle(node).overflowX === 'auto' && node.scrollWidth > node.clientWidth)
      .map((node) => node.className),
  );
  expect.soft(sideways, name).toEqual([]);
}
