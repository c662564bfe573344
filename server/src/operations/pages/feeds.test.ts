import { parseAtomFeed } from 'feedsmith';
import { expect, test } from 'vitest';
import { startSite } from '../../test-support/site';

async function prepare() {
  const plaza = await startSite({ PLAZA_PUBLIC_URL: 'https://plaza.example' });
  const fetchFeed = (query) => plaza.guest().request('GET', `/feed.xml${query}`);
  const read = async (query = '') => parseAtomFeed(await (await fetchFeed(query)).text());
  const titles = async (query) => ((await read(query)).entries ?? []).map(({ title }) => title.value);
  return { plaza, fetchFeed, read, titles };
}

test('new apps, a category, a publisher and an app’s releases each have a feed, newest first', async () => {
  const { plaza, read, titles } = await prepare();
  const owner = await plaza.publisher('Pine');
  const games = await (await plaza.admin()).createCategory({ name: 'Games' });
  for (const add of [
    () => plaza.app({ title: 'Notes', titleZh: '笔记' }, owner),
    () => owner.createPost({ title: 'Hello', content: 'We are **here**' }),
    () => plaza.app({ title: 'Chess', categoryId: games.categoryId }),
    () => plaza.app({ title: 'Hidden', isActive: false, publisherId: 1 }),
    () => owner.createRelease({ id: 1, version: '1.0' }),
    () => owner.createRelease({ id: 1, version: '1.1', notes: '*Faster*' }),
  ]) {
    await add();
    plaza.advance(60_000);
  }

  expect(await titles('')).toEqual(['Chess', 'Notes']);
  expect(await titles('?lang=zh-CN')).toEqual(['Chess', '笔记']);
  expect(await titles(`?category=${games.categoryId}`)).toEqual(['Chess']);
  expect(await titles('?publisher=1')).toEqual(['Hello', 'Notes']);
  expect(await read('?app=1')).toMatchObject({
    title: { value: 'Releases of Notes · Plaza' },
    entries: [
      {
        title: { value: 'Notes 1.1' },
        summary: { value: 'Faster' },
        links: [{ href: 'https://plaza.example/Detail/App/1?tab=releases&release=2' }],
      },
      { title: { value: 'Notes 1.0' } },
    ],
  });
});

test('markup stays text in a feed, and what is not public has none', async () => {
  const { plaza, fetchFeed, read } = await prepare();
  const markup = ']]><script>&amp;</script>';
  await plaza.app({ title: markup, summary: markup });
  await plaza.app({ isActive: false });

  expect((await read()).entries).toMatchObject([{ title: { value: markup }, summary: { value: markup } }]);
  for (const query of ['?app=2', '?app=x', '?publisher=1', '?category=9'])
    expect((await fetchFeed(query)).status, query).toBe(404);
});
