import { expect, test } from 'vitest';
import { startSite } from '../../test-support/site';

async function prepare() {
  const plaza = await startSite({ PLAZA_PUBLIC_URL: 'https://plaza.example' });
  const read = async (path) => (await plaza.guest().request('GET', path)).text();
  const entries = async (path) =>
    Object.fromEntries(
      [...(await read(path)).matchAll(/<loc>https:\/\/plaza\.example(.*?)<\/loc>(?:<lastmod>(.*?)<)?/g)].map(
        ([, address, changedAt]) => [address, changedAt],
      ),
    );
  return { plaza, read, entries };
}

test('the sitemap lists public pages and lists, each with its last change', async () => {
  const { plaza, read, entries } = await prepare();
  const admin = await plaza.admin();
  const { createdAt } = await plaza.app({ tags: ['R&D'], platforms: ['linux'] });
  await plaza.app({ isActive: false, tags: ['hidden'] });
  await admin.createCategory({ name: 'Empty' });
  await admin.createCollection({ title: 'Picks', applicationIds: [1] });
  const dated = ['/Home', '/Categories', '/Home?category=1', '/Collection/1', '/Detail/App/1'];
  const expected = (changedAt) => ({
    ...Object.fromEntries(dated.map((path) => [path, changedAt])),
    '/Home?tag=R%26D': undefined,
    '/Home?platform=linux': undefined,
  });
  expect(await entries('/sitemap.xml')).toStrictEqual(expected(createdAt));

  plaza.advance(60_000);
  const { updatedAt } = await admin.adminUpdateApp({ applicationId: 1, title: 'Renamed' });
  expect(updatedAt).not.toBe(createdAt);
  expect(await entries('/sitemap.xml')).toStrictEqual(expected(updatedAt));
  expect(await read('/robots.txt')).toContain('Sitemap: https://plaza.example/sitemap.xml');
});

test('the sitemap is split when there are many pages', async () => {
  const { plaza, entries } = await prepare();
  await plaza.app();
  await plaza.site.database.write(async (tx) => {
    for (const statement of tx.dialect.setLastId('apps', 5000)) await statement.execute(tx);
  });
  await plaza.app();
  expect([await entries('/sitemap.xml'), await entries('/sitemap-2.xml')].map(Object.keys)).toEqual([
    ['/sitemap-1.xml', '/sitemap-2.xml'],
    ['/Detail/App/5001'],
  ]);
});
