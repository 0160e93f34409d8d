import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import { onOwnDisplay } from './display';
import { watchForFaults } from './faults';
import { isListening, loopback } from './port';

const assets = join(import.meta.dirname, '../../dist');

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** One installation of Foothold, shown in the test's page. */
export class App {
  /** The records folder. It does not exist until the app or the test makes it. */
  readonly dataDir: string;
  /** An empty folder for the test's own files, and the working folder of the app and its commands. */
  readonly scratch: string;
  /** Leaves the question of a passphrase open. Otherwise the user has gone without one. */
  firstStart = false;

  readonly #page: Page;
  readonly #home: string;
  readonly #port: number;
  readonly #faults: string[] = [];
  readonly #allowed: RegExp[] = [];
  #process?: ChildProcess;
  #args: string[] = [];
  #output = '';

  constructor(page: Page, home: string, port: number) {
    this.dataDir = join(home, 'records');
    this.scratch = join(home, 'scratch');
    this.#page = page;
    this.#home = home;
    this.#port = port;
    watchForFaults(page, this.#host, (fault) => {
      // A page that has just lost its app complains about that.
      if (this.#process) this.#faults.push(fault);
    });
  }

  /** Starts the app with these arguments and loads its page. */
  async start(...args: string[]): Promise<void> {
    if (this.#process) throw new Error('The app is already running.');
    if (!this.firstStart) await this.#goWithoutPassphrase();
    const child = this.#spawn(args, { devserver: this.#host, assetdir: assets, loglevel: 'Warning' });
    this.#process = child;
    this.#args = args;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk: string) => (this.#output += chunk));
    }
    await once(child, 'spawn');
    const settled = async () => hasEnded(child) || isListening(this.#port);
    await expect.poll(settled, { intervals: [20], timeout: 0 }).toBe(true);
    if (hasEnded(child)) {
      this.#process = undefined;
      throw new Error(`The app ended before it served its page:\n${this.#output}`);
    }
    await this.#page.goto(`http://${this.#host}/`);
  }

  /** Ends the app as a power cut would, giving neither it nor its page a chance to tidy up. */
  async kill(): Promise<void> {
    await this.#stop();
    await this.#page.goto('about:blank');
  }

  /** Kills the app if it is running, and starts it again with the same arguments and records. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start(...this.#args);
  }

  /** Runs a command on the same records. Any exit status is a result, not an error. */
  async cli(...args: string[]): Promise<CommandResult> {
    const child = this.#spawn(args);
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status: child.exitCode, stdout, stderr };
  }

  /** Excuses faults that the test causes on purpose, such as a missing picture. */
  allowFault(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  /** Ends the app after a test, leaving the page as it is for a screenshot. */
  async finish(): Promise<{ faults: string[]; output: string }> {
    await this.#stop();
    const faults = this.#faults.filter((fault) => !this.#allowed.some((pattern) => pattern.test(fault)));
    return { faults, output: this.#output };
  }

  get #host(): string {
    return `${loopback}:${this.#port}`;
  }

  async #goWithoutPassphrase(): Promise<void> {
    const file = join(this.dataDir, 'settings.json');
    const settings = JSON.parse(await readFile(file, 'utf8').catch(() => '{}')) as object;
    await mkdir(this.dataDir, { recursive: true });
    await writeFile(file, JSON.stringify({ ...settings, unprotected: true }));
  }

  async #stop(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (!child) return;
    if (hasEnded(child)) {
      this.#faults.push(`the app ended by itself: ${child.signalCode ?? child.exitCode}`);
      return;
    }
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  #spawn(args: string[], settings: NodeJS.ProcessEnv = {}) {
    const binary = process.env.FOOTHOLD_DEV_BINARY;
    if (!binary) throw new Error('FOOTHOLD_DEV_BINARY is not set. Run these tests with: go run ./build e2e');
    return spawn(binary, args, {
      cwd: this.scratch,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...onOwnDisplay(),
        ...settings,
        FOOTHOLD_DATA: this.dataDir,
        // Keeps the web view's files out of the developer's own folders.
        XDG_CACHE_HOME: join(this.#home, 'cache'),
        XDG_CONFIG_HOME: join(this.#home, 'config'),
        XDG_DATA_HOME: join(this.#home, 'data'),
      },
    });
  }
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}
