import { expect, test } from 'vitest';
import { siteWith } from '../../../test-support/search';
import { column, outcome } from '../../../test-support/site';

test('a synonym also finds its meanings, in one direction, alone or among other words', async () => {
  const { plaza, find, search } = await siteWith([
    { title: 'Retouch', summary: 'An image editor for raw files' },
    { title: '修图', summary: '图像编辑工具' },
    'PS Remote',
  ]);
  const ops = await plaza.staff('ops');
  const { id } = await ops.createSynonym({ term: 'PS', meanings: ['image editor', '图像编辑'] });
  await ops.createSynonym({ term: '美颜', meanings: ['图像编辑'] });
  expect(await search('ｐｓ')).toEqual({ titles: ['PS Remote', '修图', 'Retouch'], searchedFor: undefined });
  expect(await find('raw p.s.')).toEqual(['Retouch']);
  expect(await find('raw ps')).toEqual(['Retouch']);
  expect(await find('美颜工具')).toEqual(['修图']);
  expect(await find('image editor')).toEqual(['Retouch']);
  expect(await find('maps')).toEqual([]);
  expect(await search('美颜下载')).toEqual({ titles: ['修图'], searchedFor: '美颜' });
  expect(await column(ops.adminListApps({ keyword: '美颜', sort: 'title' }), 'title')).toEqual(['修图']);

  await ops.deleteSynonym({ id });
  expect(await find('ps')).toEqual(['PS Remote']);
});

test('a search that found nothing shows the synonym that it was given', async () => {
  const { plaza } = await siteWith([]);
  const ops = await plaza.staff('ops');
  await plaza.guest().countSearch({ keyword: 'Photo-Shop' });
  const { id } = await ops.createSynonym({ term: 'photo shop', meanings: ['image editor'] });
  expect(await column(ops.listSearches({ foundNothing: true }), 'synonymId')).toEqual([id]);
});

test('a useless, repeated or stale synonym is refused on its field', async () => {
  const { plaza } = await siteWith([]);
  const ops = await plaza.staff('ops');
  const { id, version, meanings } = await ops.createSynonym({ term: 'ps', meanings: ['Paint', 'paint'] });
  expect(meanings).toEqual(['Paint']);
  for (const [input, field] of [
    [{ term: 'PS', meanings: ['draw'] }, 'term'],
    [{ term: '??', meanings: ['draw'] }, 'term'],
    [{ term: 'ai', meanings: ['!'] }, 'meanings'],
    [{ term: 'ai', meanings: ['AI'] }, 'meanings'],
    [{ term: 'ai', meanings: [] }, 'meanings'],
  ])
    await expect(ops.createSynonym(input)).rejects.toMatchObject({ errors: { [field]: expect.any(String) } });
  await ops.updateSynonym({ id, version, meanings: ['draw'] });
  expect(await outcome(ops.updateSynonym({ id, version, meanings: ['sketch'] }))).toBe('STALE_VERSION');
});
