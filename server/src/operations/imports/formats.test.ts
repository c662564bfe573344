import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { importInto, listed } from '../../test-support/sheets';
import { startSite } from '../../test-support/site';

const records = [
  { name: 'Margin', homepage: 'https://margin.example', tagline: 'Reads', keywords: ['notes', 'a, b'] },
  { name: '晴雨', homepage: 'https://rain.example', tagline: '看天气', keywords: [] },
];
const expected = [
  {
    title: 'Margin',
    link: 'https://margin.example',
    summary: 'Reads',
    tags: ['notes', 'a, b'],
    place: 'Tools',
  },
  { title: '晴雨', summary: '看天气', place: 'Tools' },
];

test.for(
  Object.entries({
    'a flat list': records.map((record) => ({ id: 77, ...record, category: 'Tools' })),
    'a list under a plain key': {
      version: 2,
      data: { items: records.map((each) => ({ ...each, group: 'Tools' })) },
    },
    'lists under their names': { Tools: records },
    'named groups': [{ heading: 'Tools', icon: 'fa fa-wrench', links: records }],
    'groups in a site with a name and an address': {
      title: 'My links',
      url: 'https://me.example',
      groups: [
        { name: 'Tools', items: records },
        { name: 'Empty', items: [] },
      ],
    },
    'records under their titles': [{ Tools: records.map(({ name, ...rest }) => ({ [name]: rest })) }],
  }),
)('JSON and YAML give the same apps from %s', async ([, data]) => {
  const plaza = await startSite();
  expect(await importInto(plaza, JSON.stringify(data, null, 2))).toMatchObject({
    created: 2,
    errors: [],
    warnings: [],
  });
  expect(await listed(plaza)).toMatchObject(expected);
  expect(await importInto(plaza, stringify(data))).toMatchObject({ unchanged: 2, errors: [], warnings: [] });
});

test('a record brings its translations, facts, links and release, under the names that its list uses', async () => {
  const plaza = await startSite();
  const report = await importInto(
    plaza,
    `name: { en: Margin, zh_CN: 页边 }
website_url: https://margin.example
description: Saves [articles](https://a.example).
licenses: [apache 2.0, ⊘ Proprietary]
platforms: [Android, Docker]
tags: [Reading]
source_code_url: https://code.example/margin
demo_url: coming soon
author: { name: Lantern }
stars: 12
current_release: { tag: 1.10, published_at: 2029-03-01 }
`,
  );
  expect(report).toMatchObject({ created: 1, warnings: [{ column: 'demo_url' }], ignoredColumns: ['stars'] });
  expect(await listed(plaza)).toMatchObject([
    {
      title: 'Margin',
      titleZh: '页边',
      summary: 'Saves articles.',
      place: 'Reading',
      licenses: ['Apache-2.0', 'Proprietary'],
      platforms: ['android'],
      tags: ['Reading', 'Docker'],
      links: [{ kind: 'source', url: 'https://code.example/margin' }],
      publisher: { name: 'Lantern' },
      latestRelease: { version: '1.10', releasedAt: '2029-03-01T12:00:00.000Z' },
    },
  ]);
});

test('groups become categories and subcategories, and what is no web link is skipped with a note', async () => {
  const plaza = await startSite();
  const group = (name, ...links) => ({ name, list: [{ term: 'Other', links }] });
  const file = stringify([
    group('Work', { title: 'A', url: 'https://a.example' }, { title: 'Typo', url: 'ttps://b.example' }),
    group('Play', { title: 'C', usrl: 'https://c.example' }, { title: 'Bare' }),
  ]);
  const report = await importInto(plaza, file);
  expect(report).toMatchObject({
    created: 2,
    skipped: 2,
    newCategories: ['Work', 'Other', 'Play', 'Play · Other'],
  });
  expect(report.warnings.map(({ message }) => /Typo|usrl|Bare/.exec(message)[0])).toEqual([
    'Typo',
    'usrl',
    'Bare',
  ]);
  expect((await listed(plaza)).map(({ place }) => place)).toEqual(['Work > Other', 'Play > Play · Other']);
});

test("a browser's bookmarks keep their folders", async () => {
  const plaza = await startSite();
  const file = `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<TITLE>Bookmarks</TITLE><H1>Bookmarks</H1>
<DL><p>
  <DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Bookmarks bar</H3>
  <DL><p>
    <DT><A HREF="https://loose.example/" ICON="data:image/png;base64,AAAA">Loose</A>
    <DT><H3>R&amp;D</H3>
    <DL><p>
      <DT><H3>Papers</H3>
      <DL><p>
        <DT><A HREF="https://a.example/?x=1&y=2" TAGS="ml,pdf">${'Long '.repeat(30)}</A>
        <DD>My note
      </DL><p>
      <DT><A HREF="https://b.example/"></A>
      <DT><A HREF="javascript:void(0)">Bookmarklet</A>
      <DT><A HREF="chrome://settings/">Settings</A>
    </DL><p>
  </DL><p>
</DL><p>`;
  expect(await importInto(plaza, file)).toMatchObject({ created: 3, skipped: 2, errors: [] });
  expect(await listed(plaza)).toMatchObject([
    { title: 'Loose', place: 'Bookmarks bar' },
    {
      title: expect.stringMatching(/^Long .*…$/),
      link: 'https://a.example/?x=1&y=2',
      summary: 'My note',
      tags: ['ml', 'pdf'],
      place: 'R&D > Papers',
    },
    { title: 'b.example', place: 'R&D' },
  ]);
});

test('an awesome list keeps its headings, and loses its badges and table of contents', async () => {
  const plaza = await startSite();
  const file = `[![Build](https://ci.example/b.svg)](https://ci.example)

# Awesome Things [![Awesome](https://badge.example/a.svg)](https://badge.example)

> A list, with a name, link and more. See [the site](https://list.example).

## Contents

- [Editors](#editors)
  - [Text](#text)

## 📝 Editors [↑](#contents)

### Text

- [![new](https://badge.example/n.svg)](https://x.example) **[Quill](https://quill.example)** - Writes *fast*. ([Source Code](https://code.example/quill), [Demo](https://demo.example)) \`MIT\` \`Linux/Docker\`
- [Notes](notes.md) - A file beside this one.
- Pick one, then read [its guide](https://guide.example).
- Terminal
  - [Vee][v]：终端编辑器

## Players

| Name | Link | About |
| --- | --- | --- |
| Tune | https://tune.example | Plays music |

## License

- [CC0](https://license.example)

[v]: https://vee.example
`;
  expect(await importInto(plaza, file)).toMatchObject({ created: 3, errors: [], warnings: [{ row: 17 }] });
  expect(await listed(plaza)).toMatchObject([
    {
      title: 'Quill',
      summary: 'Writes fast.',
      place: 'Editors > Text',
      licenses: ['MIT'],
      platforms: ['linux'],
      tags: ['Docker'],
      links: [{ kind: 'source' }, { kind: 'demo' }],
    },
    { title: 'Vee', link: 'https://vee.example', summary: '终端编辑器' },
    { title: 'Tune', link: 'https://tune.example', summary: 'Plays music', place: 'Players' },
  ]);
});

describe('fields that Plaza cannot guess', () => {
  const map = [
    { name: 'Produkt', column: 'title' },
    { name: 'Adresse', column: 'link' },
  ];
  test.for([
    'Produkt;Adresse\nQuill;https://quill.example\n',
    '[{"Produkt":"Quill","Adresse":"https://quill.example"}]',
  ])('are shown, and can be named: %s', async (file) => {
    const plaza = await startSite();
    expect(await importInto(plaza, file, { skipInvalid: true })).toMatchObject({
      isAccepted: false,
      errors: [{ message: expect.stringContaining('no title column') }],
      fields: [{ name: 'Produkt', column: null, sample: 'Quill' }, { name: 'Adresse' }],
    });
    expect((await importInto(plaza, file, { map })).errors).toMatchObject([{ column: 'category' }]);
    const mistyped = [...map, { name: 'Preis', column: 'pricing' }];
    expect((await importInto(plaza, file, { map: mistyped, category: 'Tools' })).errors).toMatchObject([
      { column: 'Preis' },
    ]);
    await importInto(plaza, file, { map, category: 'Tools' });
    expect(await listed(plaza)).toMatchObject([{ title: 'Quill', place: 'Tools' }]);
  });
});

test('broken or runaway data is refused with its cause', async () => {
  const plaza = await startSite();
  const doubling = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
  for (const [file, cause, row = null] of [
    ['[\n{"title": "A",\n"link" 1}]', 'not valid JSON', 3],
    ['title: A\nlink: [a\nmore: b: c\n', 'not valid YAML', 3],
    [`${'['.repeat(1e5)}${']'.repeat(1e5)}`, '32 levels'],
    [`a: ${'['.repeat(1e5)}`, '32 levels'],
    ['a: &a\n  b: *a\n', '32 levels'],
    [`a0: &a0 [x]\n${doubling}`, 'alias'],
    [`a: ${'x'.repeat(6e6)}`, '5 MB'],
    [`<!DOCTYPE NETSCAPE-Bookmark-file-1>${'<DL>'.repeat(1e4)}`, '32 levels'],
    [JSON.stringify(Array(200_001).fill({ title: 'A', url: 'a.cn' })), '200,000 rows'],
  ])
    expect((await importInto(plaza, file)).errors, cause).toMatchObject([
      { row, message: expect.stringContaining(cause) },
    ]);
});
