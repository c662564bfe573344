import { expect, test } from 'vitest';
import { siteWith } from '../../../test-support/search';
import { column } from '../../../test-support/site';

const apps = [
  'Thunderbird',
  'Jellyfin',
  'Inkwell',
  'Big Paint',
  'Tabs',
  'Software',
  '计算器',
  '轻快音乐播放器',
  'Learn C++',
  {
    title: 'Ledger',
    summary: 'A spreadsheet for a music player',
    description: 'Free to download, in version 2.10. 我想要一个软件下载',
  },
  { title: 'Tailor', description: 'Makes a pant, and a picture of it. 查看旋转的图像' },
  { title: 'Retouch', summary: 'A picture editor' },
];

test.each([
  [
    'a slip',
    {
      thunderbrid: 'thunderbird',
      jelyfin: 'jellyfin',
      hellyfin: 'jellyfin',
      inkweell: 'inkwell',
      'bg paint': 'paint',
      bigpiant: 'bigpaint',
    },
  ],
  [
    'a slip outside a title',
    { spredsheet: 'spreadsheet', 'musci plaer': 'music player', musicplayer: 'music player' },
  ],
  ['a slip in an unfinished name, or two in a long one', { jelyf: 'jellyf', thundrbyrd: 'thunderbird' }],
  ['a slip that gives another word', { 'big pant': 'big paint' }],
  ['a slip in pinyin', { jisuanqu: 'jisuanqi' }],
  ['a character of the same sound', { 计算气: '计算器', 音悦: '音乐', 播放气下载: '播放器' }],
  [
    'extra words',
    {
      'inkwell download': 'inkwell',
      'inkwell software': 'inkwell',
      'best picture editor': 'picture editor',
      'picture editor music': 'picture editor',
      'thunderbrid free download': 'thunderbird',
      'c++ qzxwv': 'c++',
      'paint 2.10': 'paint',
      inkwell2019: 'inkwell',
      'https://www.inkwell.example/downloads/': 'inkwell',
      我想要一个计算器: '计算器',
      计算器软件下载: '计算器',
      图像查看: '图像 查看',
    },
  ],
])('search forgives %s, and says what it searched for', async (_, expected) => {
  const { search, find } = await siteWith(apps);
  for (const [typed, meant] of Object.entries(expected)) {
    const titles = await find(meant);
    expect(titles, meant).not.toEqual([]);
    expect(await search(typed), typed).toEqual({ titles, searchedFor: meant });
    expect(await find(typed), typed).toEqual([]);
  }
});

test('text that resembles nothing finds nothing', async () => {
  const { search } = await siteWith(apps);
  for (const keyword of [
    'tablet',
    'rusic',
    'qzxwv',
    'qzxwv a',
    'lorem ipsum pictura',
    '鹤鲸鹿狐',
    '记蒜气',
    'tbs',
    '4096',
    '???',
  ])
    expect(await search(keyword), keyword).toEqual({ titles: [], searchedFor: undefined });
});

test('a true match is never displaced, not even when a filter hides it', async () => {
  const { search } = await siteWith([
    { title: 'Paint', platforms: ['web'] },
    'Pain',
    { title: 'Saint', platforms: ['ios'] },
  ]);
  expect(await search('pain')).toEqual({ titles: ['Pain', 'Paint'], searchedFor: undefined });
  expect(await search('paint', { platform: 'ios' })).toEqual({ titles: [], searchedFor: undefined });
});

test('no correction comes from what is hidden, except for staff', async () => {
  const { plaza, search } = await siteWith([]);
  const admin = await plaza.admin();
  const keywords = ['nightjr', 'nightjar download', 'nighjtarproject', 'nighhjarprojekt', '夜鹰计画'];
  const { applicationId } = await plaza.app({ title: 'Nightjar Project', titleZh: '夜鹰计划' });
  for (const keyword of keywords)
    expect((await search(keyword)).titles, keyword).toEqual(['Nightjar Project']);

  await admin.adminUpdateApp({ applicationId, isActive: false });
  for (const keyword of keywords) {
    expect(await search(keyword), keyword).toEqual({ titles: [], searchedFor: undefined });
    expect(await column(admin.adminListApps({ keyword, sort: 'title' }), 'title')).toEqual([
      'Nightjar Project',
    ]);
  }
  // Nor does a hidden name count as a true match, which would give it away by the lack of a correction.
  await plaza.app({ title: 'Nightcar' });
  expect(await search('nightjar')).toEqual({ titles: ['Nightcar'], searchedFor: 'nightcar' });
});

test('pages, counts, publishers and posts are forgiven alike, and a forgiven search is no miss', async () => {
  const { plaza } = await siteWith(
    ['Weather one', 'Weather two'].map((title) => ({ title, platforms: ['web'] })),
  );
  const [guest, owner] = [plaza.guest(), await plaza.publisher('Weather House')];
  await owner.createPost({ title: 'Weather report' });
  const keyword = 'waether';
  const first = await guest.listApps({ keyword, pageSize: 1 });
  const second = await guest.listApps({ keyword, pageSize: 1, cursor: first.nextCursor });
  expect([first, second]).toMatchObject([
    { total: 2, searchedFor: 'weather', data: [{ title: 'Weather two' }] },
    { total: 2, searchedFor: 'weather', data: [{ title: 'Weather one' }] },
  ]);
  expect((await guest.getAppFacets({ keyword })).platform).toEqual([{ value: 'web', count: 2 }]);
  expect((await guest.getAppFacets({ keyword, exact: true })).platform).toEqual([]);
  for (const list of [guest.listPublishers, guest.listPosts])
    expect(await list({ keyword })).toMatchObject({ total: 1, searchedFor: 'weather' });
  await guest.countSearch({ keyword });
  expect((await (await plaza.admin()).listSearches()).data).toMatchObject([{ keyword, missCount: 0 }]);
});
