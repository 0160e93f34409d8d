import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from './harness';
import { onOwnDisplay } from './harness/display';

const xdotool = async (...args: string[]) =>
  (await promisify(execFile)('xdotool', args, { env: onOwnDisplay(), timeout: 20_000 })).stdout.trim();

/** Types a path into the app's own file dialog, which opens on the test's X display, and accepts it. */
export async function answerFileDialog(title: string, path: string) {
  const find = (...how: string[]) =>
    xdotool('search', ...how, '--onlyvisible', '--name', `^${title}$`).catch(() => '');
  const dialog = await find('--sync');
  // A GTK dialog tells no other program when it is ready for keys, so these two pauses have no event to wait for.
  await xdotool('windowfocus', '--sync', dialog, 'sleep', '0.5', 'key', 'ctrl+l', 'ctrl+a', 'sleep', '0.2');
  await xdotool('type', '--delay', '25', path);
  // GTK completes the name as it is typed, and drops a Return that comes before it has finished.
  await expect(async () => {
    if (await find()) await xdotool('key', 'Return');
    await expect.poll(() => find(), { timeout: 1000 }).toBe('');
  }).toPass({ timeout: 20_000 });
}
