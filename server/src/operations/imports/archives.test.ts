import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { picture } from '../../test-support/cast';
import { importInto, listed } from '../../test-support/sheets';
import { startSite, times } from '../../test-support/site';
import { filesIn } from '../../test-support/store';
import { zipOf } from '../../test-support/zip';

const png = await picture().png().toBuffer();
const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="4"/></svg>';
const files = {
  'list/apps.csv': `title,link,category,icon,screenshots
Near,a.cn,Tools,img/a.svg,img/shot.png|gone.png
Named,b.cn,Tools,图标.png,
Twice,c.cn,Tools,twin.png,
Broken,d.cn,Tools,broken.png,
`,
  'list/img/a.svg': svg,
  'list/img/shot.png': png,
  'list/img/twin.png': png,
  'static/twin.png': png,
  'static/图标.png': png,
  'static/broken.png': png.subarray(0, 60),
  'more/one.yml': 'name: One\nurl: https://one.example\ntags: [Games]\n',
  'settings.json': '{"theme": "dark"}',
  'README.md': '- [Our homepage](https://home.example)',
  '__MACOSX/list/._apps.csv': '\0\0',
};

const mediaOf = (plaza) => filesIn(plaza.variables.PLAZA_DATA_DIR).filter((path) => path.includes('media'));

function folderOf(plaza, contents) {
  const folder = join(plaza.variables.PLAZA_DATA_DIR, 'given');
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return { folder };
}

test('a zip brings its lists and the images that they name, and the same again as a folder changes nothing', async () => {
  const plaza = await startSite();
  const zip = await zipOf(files);
  const preview = await importInto(plaza, zip, { isDryRun: true });
  expect([mediaOf(plaza), (await plaza.dump()).uploads]).toEqual([[], []]);

  const report = await importInto(plaza, zip);
  expect(report).toEqual(preview);
  expect(report).toMatchObject({
    created: 5,
    warnings: [
      {
        file: 'list/apps.csv',
        row: 2,
        column: 'screenshots',
        message: expect.stringMatching(/gone.png.*not found/),
      },
      { row: 4, message: expect.stringContaining('Several files') },
      { row: 5, message: expect.stringContaining('damaged') },
      { row: null, message: expect.stringContaining('settings.json') },
    ],
  });
  const [near, named, ...rest] = await listed(plaza);
  expect(near).toMatchObject({ imageUrl: expect.stringMatching(/\.png$/), screenshots: [named.imageUrl] });
  expect(rest.map(({ title, imageUrl }) => [title, imageUrl])).toEqual([
    ['Twice', null],
    ['Broken', null],
    ['One', null],
  ]);
  await plaza.expectSound();

  const stored = await plaza.dump();
  expect(await importInto(plaza, folderOf(plaza, files))).toMatchObject({ unchanged: 5, updated: 0 });
  expect([await plaza.dump(), mediaOf(plaza).length]).toEqual([stored, 2]);
  const redrawn = await zipOf({ ...files, 'list/img/a.svg': svg.replace('4', '3') });
  expect((await importInto(plaza, redrawn)).changes).toMatchObject([
    { title: 'Near', columns: ['imageUrl'] },
  ]);
});

test('names that Chinese Windows wrote into a zip are understood', async () => {
  const plaza = await startSite();
  const name = iconv.encode('应用图标文件', 'gbk');
  const zip = await zipOf({
    'apps.csv': 'title,link,category,icon\nA,a.cn,T,应用图标文件.png',
    [`${'x'.repeat(name.length)}.png`]: png,
  });
  const unmarked = zip.toString('latin1').replaceAll('x'.repeat(name.length), name.toString('latin1'));
  const bytes = Buffer.from(unmarked, 'latin1');
  bytes[bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 9] &= ~0x08;
  expect(await importInto(plaza, bytes)).toMatchObject({ created: 1, warnings: [] });
});

test('an archive that points outside itself or passes a limit is refused, and nothing is written', async () => {
  const plaza = await startSite();
  const renamed = async (path) =>
    Buffer.from(
      (await zipOf({ ...files, ['x'.repeat(path.length)]: '' }))
        .toString('latin1')
        .replaceAll('x'.repeat(path.length), path),
      'latin1',
    );
  const swollen = await zipOf({ ...files, 'big.png': '' });
  swollen.writeUInt32LE(2e9, swollen.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  const linked = folderOf(plaza, files);
  writeFileSync(join(plaza.variables.PLAZA_DATA_DIR, 'private.png'), png);
  symlinkSync('../private.png', join(linked.folder, 'gone.png'));

  for (const [given, cause] of [
    [await renamed('../../escape.png'), 'points outside'],
    [await renamed('/absolute/escape.png'), 'points outside'],
    [await renamed('a\\..\\..\\escape.png'), 'points outside'],
    [await zipOf({ ...files, 'gone.png': '../private.png' }, { mode: 0o120777 }), 'points outside'],
    [linked, 'points outside'],
    [swollen, '1000 MB'],
    [
      await zipOf(Object.fromEntries(times(20_001, (n) => [`${n}`, ''])), { compress: false }),
      '20,000 entries',
    ],
    [await zipOf({ ...files, [`${'a/'.repeat(21)}b.png`]: png }), '20 levels'],
    [await zipOf({ ...files, 'inner.zip': await zipOf(files) }), 'zip inside'],
    [await zipOf({ 'a.png': png }), 'no list'],
    [await zipOf({ ...files, 'more/two.yml': 'name: [' }), 'not valid YAML'],
    [await zipOf({ ...files, 'more/two.csv': 'title,link,category\nBad,javascript:x,T' }), 'http(s)'],
  ]) {
    const { isAccepted, errors } = await importInto(plaza, given);
    expect([isAccepted, errors[0].message], cause).toEqual([false, expect.stringContaining(cause)]);
  }
  expect([await plaza.dump(), mediaOf(plaza)]).toMatchObject([{ apps: [], uploads: [] }, []]);
});

test('images go again when the import fails after storing them', async () => {
  const plaza = await startSite();
  const put = plaza.site.storage.put;
  vi.spyOn(plaza.site.storage, 'put')
    .mockImplementationOnce(put)
    .mockRejectedValueOnce(new Error('The disk is full'));
  await expect(importInto(plaza, await zipOf(files))).rejects.toThrow('disk is full');
  expect([await plaza.dump(), mediaOf(plaza)]).toMatchObject([{ apps: [], uploads: [] }, []]);
});
