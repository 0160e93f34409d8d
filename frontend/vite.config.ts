import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  logLevel: 'warn',
  build: {
    // The oldest engine that the window runs on; WebKitGTK 2.40 is a little newer.
    target: 'safari16',
    // Files are read from inside the binary, so neither their number nor their gzipped size matters.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
  // Under Node, Svelte would otherwise resolve to its server build, in which effects never run.
  resolve: mode === 'test' ? { conditions: ['browser'] } : {},
  test: {
    environment: 'jsdom',
    include: ['src/**/*.test.ts'],
  },
}));
