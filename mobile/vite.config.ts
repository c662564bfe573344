import { createRequire } from 'node:module';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { precompress } from '../scripts/precompress.ts';
import { quickSpreads } from '../scripts/quick-spreads.ts';
import { oldestBrowsers } from './browsers.config.ts';
import { firstVisitBudget } from './budget.config.ts';
import { onlyPhoneCalls } from './phone-calls.config.ts';
import { servePages } from './serve-pages.config.ts';

/** 130 kB in all, less the service worker's share. */
const PAGE_SCRIPT_BUDGET = 122_400;
const serverAddress = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
/** What the server answers itself, beside the pages. */
const SERVER_PATHS = '^/(api|media|icons|brand)/|^/[\\w-]+\\.(xml|svg|txt|ico|webmanifest)';

const MARKDOWN = /shared-api[\\/]src[\\/]markdown/;

/** The parser is as large as all the pages together, so those that show no formatted text do not wait for it. */
function needsMarkdown(id: string, modules: Rolldown.ChunkingContext): boolean {
  const reached = new Set([id]);
  for (const each of reached)
    for (const next of modules.getModuleInfo(each)?.importedIds ?? []) reached.add(next);
  return [...reached].some((each) => MARKDOWN.test(each));
}

const routerPackage = createRequire(import.meta.url).resolve('react-router/package.json');

/** For both builds, which must name their classes alike. */
const compact: UserConfig = {
  css: { modules: { generateScopedName: '[hash:base64:5]' } },
  // The package's own exports lead to its development build in every mode.
  resolve: { alias: { 'react-router-dom': join(routerPackage, '../dist/production/index.mjs') } },
};

/** One file that needs no package, which the server loads to render the pages. */
const renderer: UserConfig = {
  plugins: [react(), quickSpreads],
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/renderer',
    rolldownOptions: {
      input: 'src/renderer/index.tsx',
      output: { entryFileNames: 'index.mjs', codeSplitting: false },
    },
  },
};

const client: UserConfig = {
  appType: 'custom',
  server: { port: 5173, proxy: { [SERVER_PATHS]: { target: serverAddress, changeOrigin: false } } },
  build: {
    target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
    // One stylesheet, and few scripts for the pages after Home: on a slow link, round trips cost more than bytes.
    cssCodeSplit: false,
    // A browser that cannot preload still loads the same scripts.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'dialog-polyfill', test: /dialog-polyfill/ },
            { name: 'markdown', test: MARKDOWN },
            { debugName: 'pages', name: (id, modules) => (needsMarkdown(id, modules) ? null : 'pages') },
            { name: 'formatted-pages' },
          ],
        },
      },
    },
  },
  plugins: [
    react(),
    servePages(serverAddress),
    onlyPhoneCalls,
    firstVisitBudget(PAGE_SCRIPT_BUDGET),
    precompress(),
    VitePWA({
      injectRegister: false,
      // The server writes it, with the site's own name and icons.
      manifest: false,
      workbox: {
        globPatterns: ['index.html', 'assets/{index,rolldown-runtime,style}-*.{js,css}'],
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        clientsClaim: true,
        // Pages come from the network whenever there is one, so a deploy never meets a stale page.
        navigateFallback: null,
        directoryIndex: null,
        runtimeCaching: [
          {
            urlPattern: ({ request, url }) =>
              request.mode === 'navigate' && !/^\/(admin|api|media)(\/|$)/.test(url.pathname),
            handler: 'NetworkOnly',
            options: { precacheFallback: { fallbackURL: '/index.html' } },
          },
          {
            urlPattern: ({ sameOrigin, url }) => sameOrigin && /^\/(assets|brand)\//.test(url.pathname),
            handler: 'CacheFirst',
            options: { cacheName: 'assets', expiration: { maxEntries: 120 } },
          },
        ],
      },
    }),
  ],
};

export default defineConfig(({ command, isSsrBuild }) => ({
  ...(command === 'build' && compact),
  ...(isSsrBuild ? renderer : client),
}));
