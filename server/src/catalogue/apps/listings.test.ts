import { expect, test } from 'vitest';
import { importInto } from '../../test-support/sheets';
import { column, outcome, startSite } from '../../test-support/site';

const rich = {
  title: 'Margin',
  titleZh: '页边阅读',
  summaryZh: '收藏文章',
  descriptionEn: 'Keeps **highlights**',
  tags: ['a, b'],
  platforms: ['android', 'web'],
  pricing: 'free',
  licenses: ['MIT'],
  alternativeTo: ['Pocketful'],
  links: [
    { kind: 'download', url: 'https://margin.example/a,b.apk', platform: 'android' },
    { kind: 'source', url: 'https://code.example/margin' },
  ],
};

test('a listing keeps its facts and translations, is found by them, and null clears them', async () => {
  const plaza = await startSite();
  const owner = await plaza.publisher();
  const { applicationId } = await plaza.app(rich, owner);
  expect(await plaza.guest().getApp({ id: applicationId })).toMatchObject(rich);
  for (const keyword of ['页边', 'yebian', '文章', 'highlights', 'pocketful'])
    expect(await column(owner.listApps({ keyword }), 'title'), keyword).toEqual(['Margin']);

  const cleared = await owner.updateMyApp({
    applicationId,
    titleZh: '',
    platforms: null,
    pricing: null,
    links: null,
  });
  expect(cleared).toMatchObject({
    titleZh: null,
    platforms: [],
    pricing: null,
    links: [],
    licenses: ['MIT'],
  });
  expect((await owner.listApps({ keyword: '页边' })).total).toBe(0);
});

test('a known licence becomes its SPDX id, and a vague one is not guessed', async () => {
  const plaza = await startSite();
  const { licenses } = await plaza.app({
    licenses: ['mit', 'MIT License', 'Apache License, Version 2.0', 'GPLv3', 'BSD', '商业授权'],
  });
  expect(licenses).toEqual(['MIT', 'Apache-2.0', 'GPL-3.0', 'BSD', '商业授权']);
});

test.for([
  { platforms: ['amiga'] },
  { pricing: 'cheap' },
  { links: [{ kind: 'source', url: 'javascript:alert(1)' }] },
  { links: [{ kind: 'blog', url: 'a.cn' }] },
  { alternativeTo: Array.from({ length: 11 }, (_, n) => `P${n}`) },
  { titleEn: 'x'.repeat(101) },
])('a wrong value gets an error on its field: %j', async (fields) => {
  const plaza = await startSite();
  const error = await plaza.app(fields).catch((thrown) => thrown);
  expect(Object.keys(error.errors)).toEqual(Object.keys(fields));
});

test('watched words see every new text, and a report copies it', async () => {
  const plaza = await startSite();
  const [admin, owner] = [await plaza.admin(), await plaza.publisher()];
  await admin.createWatchedWord({ word: 'casino', action: 'refuse' });
  const links = [{ kind: 'demo', url: 'https://casino.example' }];
  for (const fields of [
    { titleZh: 'casino' },
    { descriptionEn: 'casino' },
    { licenses: ['casino'] },
    { alternativeTo: ['casino'] },
    { links },
  ])
    expect(await outcome(plaza.app(fields, owner))).toBe('WATCHED_WORD');

  const { applicationId } = await plaza.app(rich, owner);
  await (await plaza.user()).report({ targetType: 'app', targetId: applicationId, reason: 'spam' });
  const [{ copy }] = (await admin.listCases()).data;
  for (const text of ['页边阅读', 'highlights', 'Pocketful', 'code.example'])
    expect(copy.text).toContain(text);
});

test.for(['csv', 'xlsx'])(
  'an export as %s imports unchanged, here and into an empty site',
  async (format) => {
    const [plaza, other] = [await startSite(), await startSite()];
    const admin = await plaza.admin();
    const { categoryId } = await admin.createCategory({
      name: 'Reading',
      parentId: await plaza.categoryId(),
    });
    const { applicationId: id } = await plaza.app({ ...rich, categoryId });
    await admin.createRelease({ id, version: '1.10', notes: '- One', notesZh: '- 一' });
    const file = await (await admin.request('GET', `/api/admin/exports/apps?format=${format}`)).arrayBuffer();

    expect(await importInto(plaza, file)).toMatchObject({ unchanged: 1, warnings: [], ignoredColumns: [] });
    await importInto(other, file);
    expect(await other.guest().getApp({ id })).toEqual(await admin.getApp({ id }));
  },
);

test('a banner keeps a title and an image for each language', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const banner = {
    title: '春',
    titleEn: 'Spring',
    imageUrl: await admin.upload(),
    imageUrlEn: await admin.upload(),
  };
  await admin.createBanner(banner);
  expect((await admin.listBanners()).data).toMatchObject([{ ...banner, titleZh: null }]);
  expect((await plaza.dump()).imageUses).toHaveLength(2);
});
