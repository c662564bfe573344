import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Renderer } from '@plaza/shared-api';
import type { Plugin } from 'vite';

/** Under `npm run dev`, Vite renders the pages from source, and asks the server for their data over HTTP. */
export function servePages(serverAddress: string): Plugin {
  return {
    name: 'serve-pages',
    apply: 'serve',
    configureServer: (vite) => () =>
      vite.middlewares.use(async ({ originalUrl: url = '/', headers }, response) => {
        const written = await readFile(join(vite.config.root, 'index.html'), 'utf8');
        const shell = await vite.transformIndexHtml('/index.html', written, url);
        response.setHeader('Content-Type', 'text/html; charset=utf-8');
        try {
          const { renderPage } = (await vite.ssrLoadModule('/src/renderer/index.tsx')) as Renderer;
          const { askOverHttp } = await vite.ssrLoadModule('/src/renderer/ask-over-http.ts');
          const origin = `http://${headers.host}`;
          const page = await renderPage({ shell, url, origin, headers, ask: askOverHttp(serverAddress) });
          if ('movedTo' in page) return void response.writeHead(301, { Location: page.movedTo }).end();
          // Styles would otherwise arrive only with the scripts that import them.
          const modules = [...vite.environments.ssr.moduleGraph.urlToModuleMap.keys()];
          const styles = ['/src/ui/base.css', ...modules.filter((path) => path.endsWith('.module.css'))].map(
            (path) => `<link rel="stylesheet" href="${path}?direct">`,
          );
          response.writeHead(page.status).end(page.html.replace('</head>', `${styles.join('')}</head>`));
        } catch (error) {
          vite.config.logger.error(`${url} could not be rendered: ${(error as Error).stack}`);
          response.end(shell);
        }
      }),
  };
}
