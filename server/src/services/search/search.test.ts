import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepHouse } from '../../housekeeping';
import { siteWith } from '../../test-support/search';
import { column, startSite } from '../../test-support/site';
import { createStore } from '../../test-support/store';
import { parseQuery } from './query';

test('Chinese matches any part of a phrase, other words from their start, and every word must match', async () => {
  const { find } = await siteWith([
    '亡灵序曲',
    'Café Ｐhoto Editor',
    { title: 'Notes', description: 'A photo diary', tags: ['离线'] },
  ]);
  const expected = {
    序曲: ['亡灵序曲'],
    灵: ['亡灵序曲'],
    亡靈: ['亡灵序曲'],
    xuqu: ['亡灵序曲'],
    wlxq: ['亡灵序曲'],
    亡曲: [],
    CAFE: ['Café Ｐhoto Editor'],
    pho: ['Café Ｐhoto Editor', 'Notes'],
    hoto: [],
    'photo 离线': ['Notes'],
    'photo missing': [],
    'photo OR notes': [],
    '-editor "photo"*': ['Café Ｐhoto Editor'],
    '%': [],
  };
  for (const [keyword, titles] of Object.entries(expected))
    expect(await find(keyword), keyword).toEqual(titles);
});

test('an exact title in any spelling comes first, then other title matches, then the rest', async () => {
  const { find } = await siteWith([
    '天气',
    '天气预报',
    { title: 'Clock', summary: '显示天气' },
    'R',
    'Radio',
    'C++',
    'C',
    'C#',
  ]);
  for (const keyword of ['天气', '天氣']) expect(await find(keyword)).toEqual(['天气', '天气预报', 'Clock']);
  for (const keyword of ['tianqi', 'tq']) expect(await find(keyword)).toEqual(['天气', '天气预报']);
  for (const title of ['R', 'C++', 'C', 'C#']) expect((await find(title.toLowerCase()))[0]).toBe(title);
});

test('publishers and posts are searched too, and an edit or a deletion is seen at once', async () => {
  const plaza = await startSite();
  const owner = await plaza.publisher('纸灯笼');
  expect((await owner.listPublishers({ keyword: 'denglong' })).total).toBe(1);
  const { id } = await owner.createPost({ title: 'Spring' });
  const hits = async () => [
    (await owner.listPosts({ keyword: 'spring' })).total,
    (await owner.listPosts({ keyword: 'autumn' })).total,
  ];
  expect(await hits()).toEqual([1, 0]);
  await owner.updatePost({ id, title: 'Autumn' });
  expect(await hits()).toEqual([0, 1]);
  await owner.deletePost({ id });
  expect(await hits()).toEqual([0, 0]);
});

test('any title, however odd, is found first by its own text', async () => {
  const { plaza, find } = await siteWith([]);
  const admin = await plaza.admin();
  const { applicationId } = await plaza.app();
  await plaza.app({ title: 'Bystander' });
  const unit = fc.oneof(
    fc.constantFrom(...'"\'*:&|!()^-\\%_ 天氣序ﷺßİー\u200d\u0301', ' NEAR ', ' AND '),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const titles = fc
    .string({ unit, minLength: 1, maxLength: 12 })
    .filter((title) => /[^\s\p{DI}]/u.test(title));
  await fc.assert(
    fc.asyncProperty(titles, async (written) => {
      const { title } = await admin.adminUpdateApp({ applicationId, title: written });
      expect((await find(title))[0]).toBe(title);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('ops see the most frequent searches, and those that found nothing', async () => {
  const { plaza } = await siteWith(['Radio']);
  for (const keyword of ['Radio', 'radio', 'Chess']) await plaza.guest().countSearch({ keyword });
  const admin = await plaza.admin();
  expect((await admin.listSearches()).data).toEqual([
    { keyword: 'radio', count: 2, missCount: 0, synonymId: null },
    { keyword: 'chess', count: 1, missCount: 1, synonymId: null },
  ]);
  expect(await column(admin.listSearches({ foundNothing: true }), 'keyword')).toEqual(['chess']);
});

test('a repeated word, or the start of another word, adds no pass over the index', () => {
  // The first alternative is the words apart. The second is all of them joined, which is one term.
  const apart = (keyword) => parseQuery(keyword).inTitle.any[0];
  expect(apart('a '.repeat(50))).toEqual(parseQuery('a').inTitle);
  expect(apart('w we weather 天气 天气')).toEqual(apart('weather 天气'));
});

test.each([
  [
    'every reading of a character',
    ['排行榜', '命令行', '重命名', '绿色通道'],
    { paihangbang: 0, phb: 0, minglinghang: 1, chongmingming: 2, lvse: 3, luse: 3 },
  ],
  [
    'a name joined or split',
    [
      'GnuCash',
      '0 A.D.',
      'KTorrent',
      'Quire E-book Viewer',
      'Thunderbird',
      'Big Tux Paint',
      "Zo'la",
      'myVLCPlayer',
    ],
    {
      'gnu cash': 0,
      cash: 0,
      '0 ad': 1,
      '0ad': 1,
      torrent: 2,
      ebook: 3,
      'ebook viewer': 3,
      'thunder bird': 4,
      'thunder-bird': 4,
      tuxpaint: 5,
      zola: 6,
      vlc: 7,
      player: 7,
    },
  ],
  [
    'C++ and C#',
    ['Learn C++', 'Learn C#', 'Learn C', '学习F#编程'],
    { 'c++': 0, 'Ｃ＋＋': 0, 'learn c#': 1, 'f#': 3 },
  ],
  [
    "a word's other forms",
    ['Libraries', 'Editing Suite', 'Tabs', 'Tablet'],
    { library: 0, edited: 1, 'edits suites': 1, tabs: 2, tablet: 3, tablets: 3 },
  ],
  ['pinyin that looks like an English form', ['世界', '世纪'], { shijie: 0 }],
])('%s: each keyword finds one app, as typed', async (_, titles, expected) => {
  const { find } = await siteWith(titles);
  for (const [keyword, place] of Object.entries(expected))
    expect(await find(keyword), keyword).toEqual([titles[place]]);
});

test('a plural finds what its singular does, with the title first, then the summary, then the description', async () => {
  const { find } = await siteWith([
    'Text Editor',
    'Plain Text Editors',
    { title: 'Quill', summary: 'An editor for text' },
    { title: 'Mail', description: 'Has a text editor' },
    'Photo Editor',
  ]);
  for (const keyword of ['text editor', 'text editors'])
    expect(await find(keyword)).toEqual(['Text Editor', 'Plain Text Editors', 'Quill', 'Mail']);
});

test("a link's host finds its app, but only whole", async () => {
  const { find } = await siteWith([
    { title: 'One', link: 'https://www.paint-box.example/en' },
    { title: 'Two', link: 'https://docs.forgehub.example/two' },
  ]);
  for (const keyword of ['paintbox', 'paint-box.example', 'https://www.paint-box.example/'])
    expect(await find(keyword), keyword).toEqual(['One']);
  for (const keyword of ['forgehub', 'forgehub.example', 'docs.forgehub.example'])
    expect(await find(keyword), keyword).toEqual(['Two']);
  for (const keyword of ['forge', 'example', 'www']) expect(await find(keyword), keyword).toEqual([]);
});

test('on SQLite, the daily job merges the pieces that edits leave, and search finds the same', async () => {
  const plaza = await startSite(await createStore({ isPostgres: false }));
  for (const title of ['Radio one', 'Radio two', 'Radio three']) await plaza.app({ title });
  const countPieces = async () => (await plaza.query('select distinct segid from "appSearch_idx"')).length;
  expect(await countPieces()).toBe(3);
  await keepHouse(plaza.site);
  expect(await countPieces()).toBe(1);
  expect((await plaza.guest().listApps({ keyword: 'radio' })).total).toBe(3);
});
