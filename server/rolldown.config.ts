import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { plaza: 'src/cli/main.ts' },
  platform: 'node',
  // Native packages are the root's dependencies; everything else is bundled.
  external: ['@node-rs/argon2', 'libsql', 'sharp', 'pg-native'],
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'esm',
    banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
  },
});
