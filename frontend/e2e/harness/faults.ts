import type { Page } from '@playwright/test';

// Wails 2.17's development bridge throws on every load as it makes its "disconnected" overlay.
// The bridge works all the same, and the release does not contain it.
const brokenOverlay = /\(reading 'nodes'\)(\n +at .*\/wails\/ipc\.js:.*)+$/;

/** Reports uncaught errors, console errors and every request that is not for `host`. */
export function watchForFaults(page: Page, host: string, report: (fault: string) => void): void {
  const checkAddress = (address: string) => {
    const url = new URL(address);
    // data: and blob: addresses have no host.
    if (url.host !== '' && url.host !== host) report(`request left the app: ${address}`);
  };
  page.context().on('request', (request) => checkAddress(request.url()));
  page.on('websocket', (socket) => checkAddress(socket.url()));
  page.on('pageerror', (error) => {
    if (!brokenOverlay.test(error.stack ?? '')) report(`page error: ${error.stack || error.message}`);
  });
  page.on('console', (message) => {
    const source = message.location().url;
    // A browser asks for an icon; the window never does.
    if (message.type() === 'error' && !source.endsWith('/favicon.ico')) {
      report(`console error: ${message.text()} (${source})`);
    }
  });
}
