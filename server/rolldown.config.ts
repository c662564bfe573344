import { defineConfig } from 'rolldown';
import { quickSpreads } from '../scripts/quick-spreads.ts';

export default defineConfig({
  input: { plaza: 'src/cli/main.ts', thread: 'src/platform/database/sqlite/thread.js' },
  plugins: [quickSpreads],
  platform: 'node',
  // Native packages, and the pinyin dictionary that is loaded on first use, are the root's dependencies. The rest is bundled.
  external: ['@node-rs/argon2', '@photostructure/sqlite', 'sharp', 'pg-native'],
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'esm',
    // Node keeps a program's text in memory, at twice the size if it has any Chinese.
    charset: 'ascii',
    comments: { legal: true, annotation: false, jsdoc: false },
    banner: (chunk) => (chunk.name === 'plaza' ? '#!/usr/bin/env node' : ''),
  },
});
