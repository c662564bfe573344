import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { csvOfApps, importInto, listed } from '../../test-support/sheets';
import { startSite } from '../../test-support/site';
import { zipOf } from '../../test-support/zip';

const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
const row = (...cells) =>
  `<row>${cells.map((cell) => (cell.startsWith('<') ? cell : text(cell))).join('')}</row>`;
const relations = (...all) =>
  `<Relationships>${all.map(([id, type, target]) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}" ${type === 'hyperlink' ? 'TargetMode="External"' : ''}/>`).join('')}</Relationships>`;

/** Its parts lie outside `xl/`, and its second sheet holds the choices of a drop-down. */
const workbook = (rows, after = '', links = []) =>
  zipOf({
    '_rels/.rels': relations(['r', 'officeDocument', 'book/main.xml']),
    'book/main.xml':
      '<workbook><sheets><sheet name="Apps" r:id="a"/><sheet name="Choices" r:id="b"/></sheets></workbook>',
    'book/_rels/main.xml.rels': relations(
      ['a', 'worksheet', '/apps.xml'],
      ['b', 'worksheet', 'choices.xml'],
      ['s', 'styles', 'styles.xml'],
    ),
    'book/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="m/d/yy"/></numFmts>
      <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${[0, 164, 9, 3, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'book/choices.xml': `<worksheet><sheetData>${row('category', 'tags')}${row('Tools', 'free')}</sheetData></worksheet>`,
    'apps.xml': `<worksheet><sheetData>${rows.join('')}</sheetData>${after}</worksheet>`,
    '_rels/apps.xml.rels': relations(...links.map((target, index) => [`h${index}`, 'hyperlink', target])),
  });

test('a workbook is read as it is shown, with link targets and merged cells', async () => {
  const plaza = await startSite();
  const number = (value, style) => `<c s="${style}"><v>${value}</v></c>`;
  const file = await workbook(
    [
      row('title', 'link', 'category', 'publisher', 'summary', 'displayOrder', 'version', 'releasedAt'),
      row('A', 'example.com', 'Tools', 'Acme', number(45366, 1), number(1000, 3), '1', number(45366, 4)),
      row('B', '官网', 'Tools', '', number(1, 2), '', '', '', '', 'A note beside the table'),
      row('C', '<c t="str"><f>HYPERLINK("https://c.example/x","Site")</f><v>Site</v></c>', 'Tools'),
      row('D', 'https://typed.example', 'Tools'),
      row(...Array(9).fill(''), 'Another note'),
    ],
    `<mergeCells><mergeCell ref="D2:D3"/></mergeCells><hyperlinks><hyperlink ref="B2" r:id="h0"/>
      <hyperlink ref="B3" r:id="h1" location="top"/><hyperlink ref="B5" r:id="h2"/><hyperlink ref="A2" r:id="h2"/></hyperlinks>`,
    ['https://example.com/tools/app', 'https://b.example/', 'https://old.example'],
  );
  expect(await importInto(plaza, file)).toMatchObject({
    errors: [],
    warnings: [{ row: 5, message: expect.stringContaining('https://old.example') }],
  });
  expect(await listed(plaza)).toMatchObject([
    {
      title: 'A',
      link: 'https://example.com/tools/app',
      publisher: { name: 'Acme' },
      summary: '2024-03-15',
      displayOrder: 1000,
      latestRelease: { releasedAt: '2024-03-15T12:00:00.000Z' },
    },
    { link: 'https://b.example/#top', publisher: { name: 'Acme' }, summary: '100%' },
    { link: 'https://c.example/x', publisher: null },
    { link: 'https://typed.example' },
  ]);
});

test('a formula that failed is an error, and one with no saved value leaves the field', async () => {
  const plaza = await startSite();
  await plaza.app({ title: 'A', link: 'a.cn', summary: 'Kept' });
  const withSummary = (cell) => workbook([row('title', 'link', 'summary'), row('A', 'a.cn', cell)]);
  expect((await importInto(plaza, await withSummary('<c t="e"><v>#SPILL!</v></c>'))).errors).toMatchObject([
    { column: 'summary' },
  ]);
  for (const cell of ['<c><f>D1</f></c>', '<c><f>D1</f><v/></c>'])
    expect(await importInto(plaza, await withSummary(cell))).toMatchObject({
      unchanged: 1,
      warnings: [{ row: 2, column: 'summary' }],
    });
});

test('a quote that swallows the next rows is named by its row', async () => {
  const plaza = await startSite();
  const file = (last) => `title,link,category,summary\nA,a.cn,T,"Opens\nB,b.cn,T,Two\nC,c.cn,T,${last}\n`;
  expect((await importInto(plaza, file('5" screen'))).errors).toMatchObject([
    { row: 2, message: expect.stringContaining('quote') },
  ]);
  expect((await importInto(plaza, file('Fits 5"'), { isDryRun: true })).warnings).toMatchObject([{ row: 2 }]);
  const fine = 'title,link,category,summary\nA,a.cn,T,"""Two\nlines"" he said"\nB,b.cn,T,5" screen\n';
  expect(await importInto(plaza, fine)).toMatchObject({ created: 2, errors: [], warnings: [] });
});

test.for([
  ['天气｜提醒', ['天气', '提醒']],
  ['"a, b, c"', ['a', 'b', 'c']],
  ['一、二；三', ['一', '二', '三']],
  ['"a, b|c"', ['a, b', 'c']],
])('the tags %s are several', async ([cell, tags]) => {
  const plaza = await startSite();
  await importInto(plaza, `title,link,category,tags\nA,a.cn,T,${cell}\n`);
  expect(await listed(plaza)).toMatchObject([{ tags }]);
});

test('a lone tag with a comma returns whole from an export of release 0.1.0', async () => {
  const plaza = await startSite();
  const { applicationId } = await plaza.app({ tags: ['a, b'] });
  expect(await importInto(plaza, `id,tags\n${applicationId},"a, b"\n`)).toMatchObject({ unchanged: 1 });
});

test('a last slash makes no second app, but a pair that is stored stays two', async () => {
  const plaza = await startSite();
  const file = (title) =>
    `title,link,category,summary\n${title},https://example.com,Tools,One\n${title},https://example.com/,Tools,Two\n`;
  await plaza.categoryId();
  expect(await importInto(plaza, file('New'))).toMatchObject({ created: 1, duplicates: 1 });
  for (const link of ['https://example.com/', 'https://example.com']) await plaza.app({ title: 'Old', link });
  expect(await importInto(plaza, file('Old'))).toMatchObject({ updated: 2, duplicates: 0 });
  expect((await listed(plaza)).map(({ summary }) => summary)).toEqual(['One', 'Two', 'One']);
});

test("another system's ids warn of each app that they would replace, and can be ignored", async () => {
  const plaza = await startSite();
  await plaza.app({ title: 'Ours', link: 'ours.cn' });
  await plaza.app({ title: 'Old name', link: 'same.cn' });
  const file = 'ID,Name,URL,Category\n1,Theirs,theirs.cn,Tools\n2,New name,same.cn,Tools\n';
  expect(await importInto(plaza, file, { isDryRun: true })).toMatchObject({
    replacements: 1,
    warnings: [{ row: 2, column: 'ID', message: expect.stringContaining('“Ours”') }],
  });
  expect(await importInto(plaza, file, { map: [{ name: 'id', column: null }] })).toMatchObject({
    created: 2,
    updated: 0,
  });
});

test('a row in a hidden category gets a warning', async () => {
  const plaza = await startSite();
  await (await plaza.admin()).createCategory({ name: 'Hidden', isActive: false });
  const file = 'title,link,category,subcategory\nA,a.cn,Hidden,\nB,b.cn,Hidden,New\nC,c.cn,Shown,\n';
  expect((await importInto(plaza, file)).warnings).toMatchObject([{ row: 2 }, { row: 3 }]);
});

test('a guessed column never spoils a file that was fine without it', async () => {
  const plaza = await startSite();
  const file =
    'website,title,link,category,source,price,logo\nhttps://other.example,A,a.cn,T,A friend,$5,none\n';
  const { warnings, ...report } = await importInto(plaza, file);
  expect(report).toMatchObject({ created: 1, ignoredColumns: ['website'] });
  expect(warnings.map(({ column }) => column).sort()).toEqual(['logo', 'price', 'source']);
});

test('text is understood when its first Chinese comes late, and in Big5', async () => {
  const plaza = await startSite();
  for (const [start, line, encoding] of [
    [csvOfApps(8000), '天气预报,a.cn,生活工具,', 'gbk'],
    [csvOfApps(0), '天氣預報,a.cn,遊戲工具,', 'big5'],
  ]) {
    const { newCategories } = await importInto(plaza, iconv.encode(start + line, encoding), {
      isDryRun: true,
    });
    expect(newCategories.at(-1)).toBe(line.split(',')[2]);
  }
});

test('a date is taken in every form that has one reading, and refused where it has two', async () => {
  const plaza = await startSite();
  const dates = [
    '2024/3/15',
    '2024年3月15日',
    '15.03.2024',
    '15/3/2024',
    '3/15/2024',
    '15 March 2024',
    'Mar 15, 2024',
    '45366',
    '3/4/2024',
  ];
  const file = `title,link,category,version,releasedAt\n${dates.map((date, n) => `${n},a.cn,T,1,"${date}"\n`).join('')}`;
  expect((await importInto(plaza, file, { skipInvalid: true })).errors).toMatchObject([
    { row: 10, message: expect.stringContaining('year first') },
  ]);
  expect([...new Set((await listed(plaza)).map(({ latestRelease }) => latestRelease.releasedAt))]).toEqual([
    '2024-03-15T12:00:00.000Z',
  ]);
});
