import { expect, test } from 'vitest';
import { column, outcome, startSite, times } from '../../test-support/site';

test('similar apps go by alternatives, then rare tags and words, and only then by category', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const { categoryId } = await admin.createCategory({ name: 'Elsewhere' });
  const elsewhere = (title, fields) => plaza.app({ title, categoryId, ...fields });
  const traits = { alternativeTo: ['Plexus'], tags: ['free', 'streaming'], summary: 'A media server' };
  const { applicationId: id } = await plaza.app({ title: 'Finch', ...traits });
  await elsewhere('Rival', { alternativeTo: ['plexus'] });
  await elsewhere('Streamer', { tags: ['Streaming'] });
  const hidden = await elsewhere('Hidden', { ...traits, isActive: false });
  await plaza.app({ title: 'Neighbour' });
  for (const title of times(30, (n) => `Filler ${n}`))
    await elsewhere(title, { tags: ['free'], summary: 'A thing' });

  expect(await column(admin.listSimilarApps({ id }), 'title')).toEqual(['Rival', 'Streamer', 'Neighbour']);
  expect(await admin.listSimilarApps({ id, page: 2, pageSize: 2 })).toMatchObject({
    total: 3,
    data: [{ title: 'Neighbour' }],
  });
  expect(await outcome(admin.listSimilarApps({ id: hidden.applicationId }))).toBe('NOT_FOUND');
});

test('Chinese words count as words', async () => {
  const plaza = await startSite();
  const { applicationId: id } = await plaza.app({ title: '甲', summary: '国际象棋游戏' });
  await plaza.app({ title: '乙', summaryZh: '经典的国际象棋' });
  await plaza.app({ title: '丙', summary: '赛车游戏' });
  expect(await column(plaza.guest().listSimilarApps({ id }), 'title')).toEqual(['乙', '丙']);
});
