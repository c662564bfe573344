import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AskAsGuest, RenderedPage, Renderer } from '@plaza/shared-api';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { RENDERER_FOLDER, readShell, sendHtml } from '../../platform/http/clients';
import type { GuestCalls } from '../../platform/http/guest-calls';
import { varyBy } from '../../platform/http/vary';
import { notFound } from '../../platform/refusal';
import { findStoreFault, type Site } from '../../platform/site';
import { originOf } from './markup';

/** Paths that are never a page: a missing script must fail as one, so that the client can recover. */
const NOT_A_PAGE = /^\/(api|media|metrics|assets|icons|brand)(\/|\?|$)/;

/** Every address that nothing else answers is a page of the mobile client, drawn by that client's own renderer. */
export async function registerPages(
  app: FastifyInstance,
  site: Site,
  guestCalls: GuestCalls,
  folder: string,
): Promise<void> {
  const shell = await readShell(folder);
  let renderer: Promise<Renderer> | undefined;

  async function render(request: FastifyRequest, ask: AskAsGuest): Promise<RenderedPage> {
    try {
      // On first use, which keeps start-up quick.
      renderer ??= import(pathToFileURL(join(folder, RENDERER_FOLDER, 'index.mjs')).href);
      const { url, headers } = request;
      return await (await renderer).renderPage({ shell, url, headers, origin: originOf(site, request), ask });
    } catch (error) {
      request.log.error({ err: error }, 'a page could not be rendered');
      // The client draws the page by itself, or says that the site is down. 503 tells a crawler to come back.
      const isDown = await findStoreFault(site).then(Boolean, () => true);
      return { status: isDown ? 503 : 200, html: shell };
    }
  }

  app.get('/*', async (request, reply) => {
    if (NOT_A_PAGE.test(request.url)) throw notFound();
    const page = await render(request, guestCalls(request));
    if ('movedTo' in page) return reply.redirect(page.movedTo, 301);
    // Two cookies hold a reader's chosen language and theme.
    return sendHtml(varyBy(reply, 'Accept-Language', 'Cookie').status(page.status), page.html);
  });
}
