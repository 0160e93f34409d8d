import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

// The task runner gathers licences from this list. Vite's own build.license misses a package
// that only a stylesheet names, such as a font's.
const listSources: Plugin = {
  name: 'list-sources',
  generateBundle(_, bundle) {
    const sources = Object.values(bundle)
      .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
      .flatMap((source) => /node_modules\/.*/.exec(source) ?? []);
    this.emitFile({ type: 'asset', fileName: 'sources.txt', source: sources.sort().join('\n') });
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [svelte(), listSources],
  logLevel: 'warn',
  build: {
    // The oldest engine that the window runs on; WebKitGTK 2.40 is a little newer.
    target: 'safari16',
    // Files are read from inside the binary, so neither their number nor their gzipped size matters.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      checks: { bundlerTimings: false }, // most of the time always goes to compiling Svelte
      // Or every one of Lucide's icons would be compiled, to find the few that are used.
      experimental: { lazyBarrel: true },
    },
  },
  // Under Node, Svelte would otherwise resolve to its server build, in which effects never run.
  resolve: mode === 'test' ? { conditions: ['browser'] } : {},
  test: {
    testTimeout: 60_000, // they run beside the Go checks, which can take every core
    include: ['src/**/*.test.ts'],
  },
}));
