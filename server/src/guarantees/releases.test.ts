import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { migrateStore } from '../cli/store';
import { openSite } from '../open-site';
import { restore } from '../operations/backup/backup';
import { checkSite } from '../operations/integrity/check';
import { createLogger } from '../platform/log';
import { parseSettings } from '../platform/settings';
import { breakingChanges } from '../test-support/breaking-changes';
import { releases, storeOfRelease, unpackFrom } from '../test-support/releases';
import { column, startSite } from '../test-support/site';

describe.each(readdirSync(releases))('release %s', (version) => {
  const unpack = (name) => unpackFrom(version, name);
  const entries = unpack('site.backup')
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const releasedApi = () => JSON.parse(unpack('openapi.json.gz'));

  /** Every stored value is still there, and the old search index and password hashes still work. */
  async function expectWhole(plaza) {
    const tables = JSON.parse(JSON.stringify(await plaza.dump()));
    for (const table of new Set(entries.filter(({ rows }) => rows).map((entry) => entry.table))) {
      expect(tables[table], table).toMatchObject(
        entries.flatMap((entry) => (entry.table === table && entry.rows) || []),
      );
    }
    // The snapshot keeps only one image.
    const { media: _media, ...findings } = await checkSite(plaza.site);
    expect(Object.values(findings).flat()).toEqual([]);
    expect(await column(plaza.guest().listApps({ keyword: 'tianqi' }), 'title')).toEqual(['晴雨天气']);
    expect(await plaza.guest().listApps({ keyword: '晴雨天汽' })).toMatchObject({
      total: 1,
      searchedFor: '晴雨天气',
    });
    expect((await plaza.guest().listPublishers({ keyword: 'latnern' })).searchedFor).toBe('lantern');
    expect(await column(plaza.guest().listApps({ tag: '天气' }), 'title')).toEqual(['晴雨天气']);
    const offline = tables.apps.filter(({ isPublic, tags }) => isPublic && tags.includes('离线'));
    expect((await plaza.guest().getAppFacets()).tag[0]).toEqual({ value: '离线', count: offline.length });
    expect((await plaza.guest().staffSignIn({ username: 'admin', password: 'demo-admin' })).role).toBe(
      'admin',
    );
  }

  test('its database opens through the migrations, whole', async () => {
    const variables = storeOfRelease(version);
    const site = openSite(parseSettings(variables), createLogger('silent'));
    await migrateStore(site, { mayBeNew: false });
    await site.close();
    await expectWhole(await startSite(variables));
  });

  test('its backup restores, whole', async () => {
    const plaza = await startSite();
    await restore(plaza.site, join(releases, version, 'site.backup'));
    await expectWhole(plaza);
    const { media, base64 } = entries.find((entry) => entry.media);
    expect(await plaza.site.storage.get(media)).toEqual(Buffer.from(base64, 'base64'));
  });

  test('a program written against its API keeps working', async () => {
    const current = await (await (await startSite()).guest().request('GET', '/api/openapi.json')).json();
    const released = releasedApi();
    for (const path of Object.keys(released.paths))
      if (path.startsWith('/api/demo/')) delete released.paths[path];
    // `publisher` is null only on the review of an app that has none. A program gets such a review only by asking
    // for apps' reviews, which no release before them could. `app-ratings.test.ts` holds the server to that.
    const onlyWhenAsked = [
      'GET /api/User/{id}/ratings reply.data[].publisher changed its type',
      'PUT /api/ratings/{id}/helpful reply.data.publisher changed its type',
      'GET /api/admin/ratings reply.data[].publisher changed its type',
    ];
    expect(breakingChanges(released, current)).toEqual(version === '0.1.0' ? onlyWhenAsked : []);
  });

  const jsonOf = (message) => message.content['application/json'].schema;
  const rate = ({ paths }) => paths['/api/Publisher/{id}/rate'].post;
  test.each([
    ['a removed call', ({ paths }) => delete paths['/api/site'].get, /site is gone/],
    [
      'a removed reply field',
      (api) => delete jsonOf(rate(api).responses[200]).properties.data.properties.reply,
      /data.reply is gone/,
    ],
    [
      'a reply field that may now be null',
      (api) =>
        Object.assign(jsonOf(rate(api).responses[200]).properties.data.properties.id, {
          type: ['integer', 'null'],
        }),
      /data.id changed its type/,
    ],
    [
      'a newly required input',
      (api) => jsonOf(rate(api).requestBody).required.push('comment'),
      /comment is newly required/,
    ],
    [
      'a tighter limit',
      (api) => Object.assign(jsonOf(rate(api).requestBody).properties.rating, { maximum: 4 }),
      /rating accepts less/,
    ],
    [
      'narrower access',
      (api) => Object.assign(rate(api), { description: 'Who: pub.' }),
      /no longer admits user/,
    ],
  ])('%s counts as a break', (_, change, fault) => {
    const changed = releasedApi();
    change(changed);
    expect(breakingChanges(releasedApi(), changed)).toEqual([expect.stringMatching(fault)]);
  });
});
