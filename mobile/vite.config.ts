import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { precompress } from '../scripts/precompress.ts';
import { oldestBrowsers } from './browsers.config.ts';
import { firstVisitBudget } from './budget.config.ts';

/** 130 kB in all, less the service worker's share. */
const PAGE_SCRIPT_BUDGET = 122_000;
const server = { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, changeOrigin: false };

/** Vite would only preload the early script, and run it with the rest. */
const runOnArrival: Plugin = {
  name: 'run-early-script-on-arrival',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<link rel="modulepreload" crossorigin href="([^"]*\/early-[^"]*)">/,
      '<script type="module" async crossorigin src="$1"></script>',
    ),
};

const MARKDOWN = /shared-api[\\/]src[\\/]markdown/;

/** The parser is as large as all the pages together, so those that show no formatted text do not wait for it. */
function needsMarkdown(id: string, modules: Rolldown.ChunkingContext): boolean {
  const reached = new Set([id]);
  for (const each of reached)
    for (const next of modules.getModuleInfo(each)?.importedIds ?? []) reached.add(next);
  return [...reached].some((each) => MARKDOWN.test(each));
}

export default defineConfig({
  server: { port: 5173, proxy: { '/api': server, '/media': server } },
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
            { name: 'early', test: /app[\\/]first-requests/, priority: 2 },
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
    runOnArrival,
    firstVisitBudget(PAGE_SCRIPT_BUDGET),
    precompress(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: '应用广场 Plaza',
        short_name: 'Plaza',
        description: '应用及其发布者的目录 · A directory of apps and their publishers',
        lang: 'zh-CN',
        start_url: '/Home',
        theme_color: '#ffffff',
        background_color: '#f4f5f8',
        icons: [
          { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['index.html', 'assets/{index,early,rolldown-runtime,style}-*.{js,css}'],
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
            urlPattern: ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
            handler: 'CacheFirst',
            options: { cacheName: 'assets', expiration: { maxEntries: 120 } },
          },
        ],
      },
    }),
  ],
});
