import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { notFound } from '../refusal';

/** The folders of the two built clients. */
export interface ClientFolders {
  mobile: string;
  admin: string;
}

/** Paths that are never a page: a missing script must fail as one, so that the client can recover. */
const NOT_A_PAGE = /^\/(api|media|assets|admin\/assets)(\/|\?|$)/;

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
): Promise<void> {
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
  }

  app.setNotFoundHandler(async (request, reply) => {
    const isPage = (request.method === 'GET' || request.method === 'HEAD') && !NOT_A_PAGE.test(request.url);
    if (!folders || !isPage) throw notFound();
    const page = await readFile(
      join(request.url.startsWith('/admin/') ? folders.admin : folders.mobile, 'index.html'),
    );
    return reply.header('Cache-Control', 'no-cache').type('text/html; charset=utf-8').send(page);
  });
}
