import { defineConfig } from '@playwright/test';
import { displays } from './e2e/harness/display';

// Start these through `go run ./build e2e` or `bench`, which provide the binary, a display and the browser.
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: Math.max(displays.length, 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.FOOTHOLD_CHROMIUM,
      // Keep the browser off the network, whatever it or the page asks for.
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-gpu',
        '--disable-quic',
        '--disable-sync',
        '--no-first-run',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  },
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts' },
    { name: 'bench', testMatch: '*.bench.ts', workers: 1, timeout: 600_000 },
  ],
});
