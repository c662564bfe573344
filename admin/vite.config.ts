import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { precompress } from '../scripts/precompress.ts';

// The server checks a write's Origin against its Host, so the proxy must leave the Host alone.
const toServer = { target: 'http://127.0.0.1:3000', changeOrigin: false };

export default defineConfig({
  base: '/admin/',
  plugins: [react(), precompress()],
  server: {
    port: 5174,
    proxy: { '/api': toServer, '/media': toServer, '/icons': toServer, '/favicon.ico': toServer },
  },
  build: {
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'markdown', test: /markdown-it/ },
            // What several screens share comes as one file, and not as dozens of tiny ones.
            { name: 'parts', minShareCount: 3 },
          ],
        },
      },
    },
  },
  test: {
    name: 'admin',
    environment: 'happy-dom',
    testTimeout: 60_000,
    setupFiles: 'src/test-support/setup.ts',
  },
});
