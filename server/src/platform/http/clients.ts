import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { notFound } from '../refusal';

/** The folders of the two built clients. */
export interface ClientFolders {
  mobile: string;
  admin: string;
}

/** Fills in the mobile client's HTML for the path that was asked for, or says where that page is now. */
export type RenderPage = (
  html: string,
  request: FastifyRequest,
) => Promise<{ html: string; status: number } | { movedTo: string }>;

/** Paths that are never a page: a missing script must fail as one, so that the client can recover. */
const NOT_A_PAGE = /^\/(api|media|metrics|assets|admin\/assets)(\/|\?|$)/;

function setCacheHeaders(reply: FastifyReply, path: string): void {
  // An asset's name holds a hash of its content.
  reply.header(
    'Cache-Control',
    path.includes(`${sep}assets${sep}`) ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
}

export async function registerClients(
  app: FastifyInstance,
  folders: ClientFolders | undefined,
  renderPage: RenderPage,
): Promise<void> {
  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const isPage = (request.method === 'GET' || request.method === 'HEAD') && !NOT_A_PAGE.test(request.url);
    if (!folders || !isPage) throw notFound();
    const isConsole = request.url.startsWith('/admin/');
    const shell = await readFile(join(isConsole ? folders.admin : folders.mobile, 'index.html'), 'utf8');
    const page = isConsole ? { html: shell, status: 200 } : await renderPage(shell, request);
    if ('movedTo' in page) return reply.redirect(page.movedTo, 301);
    return reply
      .status(page.status)
      .header('Cache-Control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(page.html);
  }

  if (folders) {
    const options = {
      decorateReply: false,
      cacheControl: false,
      preCompressed: true,
      setHeaders: setCacheHeaders,
    };
    await app.register(staticFiles, { ...options, root: folders.mobile });
    await app.register(staticFiles, { ...options, root: folders.admin, prefix: '/admin/' });
    app.get('/admin', (_, reply) => reply.redirect('/admin/'));
    app.get('/', sendPage);
  }
  app.setNotFoundHandler(sendPage);
}
