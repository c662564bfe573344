import { type IconName, iconPath } from '@plaza/shared-api';
import type { FastifyInstance } from 'fastify';
import { readSiteText, taglineOf } from '../../../catalogue/site/site-text';
import type { Site } from '../../../platform/site';
import { HOUR, SECOND } from '../../../platform/time';
import { chooseLanguage, sendXml } from '../markup';
import { accentStyle } from './accent';
import { defaultIcon, listedBadge } from './drawings';
import { bitmapNames, createIconDrawer } from './icons';

/** For pictures that other sites may show too. */
const SHARED_PICTURE = {
  'Cache-Control': `public, max-age=${HOUR / SECOND}`,
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

/** The files that carry the operator's name, logo and colour. */
export function registerBrandFiles(app: FastifyInstance, site: Site): void {
  const db = site.database.reader;
  const drawIcon = createIconDrawer(site);

  // A file, because the content policy allows no style inside a page.
  app.get<{ Params: { digits: string } }>('/brand/accent-:digits(^[0-9a-f]{6}).css', ({ params }, reply) =>
    reply
      .header('Cache-Control', 'public, max-age=31536000')
      .type('text/css')
      .send(accentStyle(`#${params.digits}`)),
  );

  for (const name of bitmapNames)
    app.get(`/icons/${name}`, async (_, reply) => {
      const bytes = await drawIcon(name, await readSiteText(db));
      return reply.headers(SHARED_PICTURE).type('image/png').send(bytes);
    });

  app.get('/icons/icon.svg', async (_, reply) => {
    const brand = await readSiteText(db);
    if (brand.logoUrl) return reply.redirect(iconPath('icon-192.png', brand));
    return reply.headers(SHARED_PICTURE).type('image/svg+xml').send(defaultIcon(brand.accentColor));
  });

  app.get('/favicon.ico', async (_, reply) =>
    reply.redirect(iconPath('icon-192.png', await readSiteText(db))),
  );

  app.get('/badge.svg', async (_, reply) => {
    const { names, accentColor } = await readSiteText(db);
    const language = chooseLanguage(reply);
    return sendXml(
      reply.headers(SHARED_PICTURE),
      'image/svg+xml',
      listedBadge(names[language], accentColor, language),
    );
  });

  app.get('/manifest.webmanifest', async (_, reply) => {
    const text = await readSiteText(db);
    const lang = chooseLanguage(reply);
    const icon = (name: IconName, sizes: string, purpose = 'any'): object => ({
      src: iconPath(name, text),
      sizes,
      purpose,
    });
    const manifest = {
      name: text.names[lang],
      short_name: text.names[lang],
      description: taglineOf(text.about)[lang],
      lang,
      start_url: '/Home',
      scope: '/',
      display: 'standalone',
      theme_color: text.accentColor ?? '#ffffff',
      background_color: '#f4f5f8',
      icons: [
        icon('icon-192.png', '192x192'),
        icon('icon-512.png', '512x512'),
        icon('maskable-512.png', '512x512', 'maskable'),
      ],
    };
    return reply
      .header('Cache-Control', 'no-cache')
      .type('application/manifest+json')
      .send(JSON.stringify(manifest));
  });
}
