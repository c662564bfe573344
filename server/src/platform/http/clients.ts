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

/** Inside the mobile client's folder. It runs in the server, and is not served. */
export const RENDERER_FOLDER = 'renderer';

function setCacheHeaders(reply: FastifyReply, path: string): void {
  // An asset's name holds a hash of its content.
  reply.header(
    'Cache-Control',
    path.includes(`${sep}assets${sep}`) ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
}

export const readShell = (folder: string): Promise<string> => readFile(join(folder, 'index.html'), 'utf8');

export const sendHtml = (reply: FastifyReply, html: string): FastifyReply =>
  reply.header('Cache-Control', 'no-cache').type('text/html; charset=utf-8').send(html);

/** The clients' files, and the console's one page. */
export async function registerClients(app: FastifyInstance, folders: ClientFolders): Promise<void> {
  const options = {
    decorateReply: false,
    cacheControl: false,
    preCompressed: true,
    setHeaders: setCacheHeaders,
    // A route for each file, so that a page does not first look for a file of its name.
    wildcard: false,
    index: false as const,
    globIgnore: [`${RENDERER_FOLDER}/**`, '**/*.{br,gz}'],
  };
  await app.register(staticFiles, { ...options, root: folders.mobile });
  await app.register(staticFiles, { ...options, root: folders.admin, prefix: '/admin/' });
  const shell = await readShell(folders.admin);
  app.get('/admin', (_, reply) => reply.redirect('/admin/'));
  app.get('/admin/*', ({ url }, reply) => {
    // A missing script must fail as one, so that the client can recover.
    if (url.startsWith('/admin/assets/')) throw notFound();
    return sendHtml(reply, shell);
  });
}
