// Tests import `test` from here to get `app`: a real Foothold with records of its own.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App } from './app';
import { freePort } from './port';

export { expect, type App };

export const test = base.extend<{ app: App }>({
  app: async ({ page }, use, testInfo) => {
    const home = await mkdtemp(join(tmpdir(), 'foothold-'));
    const app = new App(page, home, await freePort());
    await mkdir(app.scratch);

    await use(app);

    const { faults, output } = await app.finish();
    await rm(home, { recursive: true, maxRetries: 5 });
    if (faults.length > 0 || testInfo.status !== testInfo.expectedStatus) {
      const path = testInfo.outputPath('app.log');
      await writeFile(path, output);
      await testInfo.attach('output of the app', { path });
    }
    expect(faults, 'faults in the page or the app').toEqual([]);
  },
});
