import { appListPath, collectionPath, pagePath } from '@plaza/shared-api';
import type { FastifyInstance } from 'fastify';
import { readFacets } from '../../catalogue/facets/count';
import { pageKinds, pageTypes } from '../../catalogue/page-queries';
import type { Database } from '../../platform/database/database';
import { readHighestId } from '../../platform/database/paging';
import { notFound } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { escapeMarkup, originOf, sendXml } from './markup';
import { listCategoryChanges, listCollectionChanges, listPublicChanges } from './queries';

/** Ids of each table per file, which keeps a file under the protocol's 50,000 addresses. */
const IDS_PER_FILE = 5000;

interface Entry {
  path: string;
  changedAt?: Date;
}

function toXml(root: 'urlset' | 'sitemapindex', origin: string, entries: readonly Entry[]): string {
  const tag = root === 'urlset' ? 'url' : 'sitemap';
  const lines = entries.map(({ path, changedAt }) => {
    const lastmod = changedAt ? `<lastmod>${changedAt.toISOString()}</lastmod>` : '';
    return `<${tag}><loc>${escapeMarkup(origin + path)}</loc>${lastmod}</${tag}>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${lines.join('')}</${root}>\n`;
}

/** Home, the categories and collections, and the lists of the commonest tags, platforms, prices and licences. */
async function listLists(database: Database): Promise<Entry[]> {
  const changes = new Map<string, Date | undefined>([['/Home', undefined]]);
  for (const { id, parentId, changedAt } of await listCategoryChanges(database.slowReader)) {
    const paths = [
      '/Categories',
      ...[undefined, parentId ?? id, id].map((category) => appListPath({ category })),
    ];
    for (const path of paths) if (changedAt > (changes.get(path) ?? 0)) changes.set(path, changedAt);
  }
  for (const { id, changedAt } of await listCollectionChanges(database.slowReader))
    changes.set(collectionPath(id), changedAt);
  for (const [kind, values] of Object.entries(await readFacets(database, {})))
    for (const { value } of values) changes.set(appListPath({ [kind]: value }), undefined);
  return [...changes].map(([path, changedAt]) => ({ path, changedAt }));
}

async function countFiles({ reader }: Database): Promise<number> {
  const highestIds = await Promise.all(pageTypes.map((type) => readHighestId(reader, pageKinds[type].table)));
  return Math.ceil(Math.max(1, ...highestIds) / IDS_PER_FILE);
}

async function listFile(database: Database, number: number): Promise<Entry[]> {
  const entries = number === 1 ? await listLists(database) : [];
  for (const type of pageTypes) {
    const { table } = pageKinds[type];
    const rows = await listPublicChanges(
      database.slowReader,
      table,
      (number - 1) * IDS_PER_FILE,
      number * IDS_PER_FILE,
    );
    entries.push(...rows.map(({ id, changedAt }) => ({ path: pagePath(type, id), changedAt })));
  }
  return entries;
}

export function registerSitemap(app: FastifyInstance, site: Site): void {
  const { database } = site;
  app.get(
    '/robots.txt',
    async (request) =>
      `User-agent: *\nDisallow: /admin/\nDisallow: /Claim\nDisallow: /Suggest\nSitemap: ${originOf(site, request)}/sitemap.xml\n`,
  );

  app.get('/sitemap.xml', async (request, reply) => {
    const origin = originOf(site, request);
    const files = Array.from({ length: await countFiles(database) }, (_, index) => ({
      path: `/sitemap-${index + 1}.xml`,
    }));
    const xml =
      files.length > 1
        ? toXml('sitemapindex', origin, files)
        : toXml('urlset', origin, await listFile(database, 1));
    return sendXml(reply, 'application/xml', xml);
  });

  app.get<{ Params: { number: string } }>('/sitemap-:number(^\\d{1,6}).xml', async (request, reply) => {
    const number = Number(request.params.number);
    if (number < 1 || number > (await countFiles(database))) throw notFound();
    return sendXml(
      reply,
      'application/xml',
      toXml('urlset', originOf(site, request), await listFile(database, number)),
    );
  });
}
