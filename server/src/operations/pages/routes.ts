import compress from '@fastify/compress';
import etag from '@fastify/etag';
import type { FastifyInstance } from 'fastify';
import type { GuestCalls } from '../../platform/http/guest-calls';
import type { Site } from '../../platform/site';
import { registerBrandFiles } from './brand/routes';
import { registerFeeds } from './feeds';
import { registerPages } from './pages';
import { registerSitemap } from './sitemap';

/** Pages and files, which are not calls, and so are served outside the contract. */
export async function registerOpenWeb(
  app: FastifyInstance,
  site: Site,
  guestCalls: GuestCalls,
  mobileFolder: string | undefined,
): Promise<void> {
  await app.register(async (scope) => {
    await scope.register(etag, { weak: true });
    // Only here: these hold no secret that their compressed length could give away.
    await scope.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
    registerSitemap(scope, site);
    registerFeeds(scope, site, guestCalls);
    registerBrandFiles(scope, site);
    if (mobileFolder) await registerPages(scope, site, guestCalls, mobileFolder);
  });
}
