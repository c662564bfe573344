import { constants, crc32 } from 'node:zlib';
import compress from '@fastify/compress';
import etag from '@fastify/etag';
import type { FastifyInstance } from 'fastify';
import type { GuestCalls } from '../../platform/http/guest-calls';
import type { Site } from '../../platform/site';
import { registerBrandFiles } from './brand/routes';
import { registerFeeds } from './feeds';
import { registerPages } from './pages';
import { registerSitemap } from './sitemap';

/** Up to this size, compressing at once costs less than a stream does. */
const PAGE_BYTES = 128 * 1024;

/** Pages and files, which are not calls, and so are served outside the contract. */
export async function registerOpenWeb(
  app: FastifyInstance,
  site: Site,
  guestCalls: GuestCalls,
  mobileFolder: string | undefined,
): Promise<void> {
  await app.register(async (scope) => {
    await scope.register(etag, { weak: true, hashFn: (body) => crc32(body).toString(36) });
    // Only here: these hold no secret that their compressed length could give away.
    await scope.register(compress, {
      encodings: ['br', 'gzip'],
      globalDecompression: false,
      syncThreshold: PAGE_BYTES,
      brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 16 } },
      zlibOptions: { level: 3 },
    });
    registerSitemap(scope, site);
    registerFeeds(scope, site, guestCalls);
    registerBrandFiles(scope, site);
    if (mobileFolder) await registerPages(scope, site, guestCalls, mobileFolder);
  });
}
