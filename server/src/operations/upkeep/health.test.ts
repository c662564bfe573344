import { expect, test } from 'vitest';
import { sendCall } from '../../test-support/contract-calls';
import { column, startSite } from '../../test-support/site';

test('each health filter finds what its count says, in the list, with a search and in the export', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const whole = { imageUrl: await admin.upload(), summary: 'S', summaryZh: '简介' };
  for (const fields of [
    { title: 'Sound', link: 'https://one.test/a' },
    { title: 'Bare', imageUrl: null, summary: null, summaryZh: null },
    { title: 'Only translated', summary: null },
    { title: 'First', link: 'https://one.test' },
    { title: 'Second', link: 'http://WWW.one.test/' },
    { title: 'Twin' },
    { title: 'twin' },
  ])
    await plaza.app({ ...whole, ...fields });
  const expected = {
    brokenLink: [],
    noIcon: ['Bare'],
    noSummary: ['Bare'],
    noTranslation: ['Bare'],
    duplicate: ['twin', 'Twin', 'Second', 'First'],
  };
  const counts = await admin.getHealthCounts();
  for (const [health, titles] of Object.entries(expected)) {
    expect(await column(admin.adminListApps({ health }), 'title'), health).toEqual(titles);
    expect(counts[health], health).toBe(titles.length);
  }
  expect((await admin.adminListApps({ health: 'duplicate', keyword: 'twin', sort: 'title' })).total).toBe(2);
  const sheet = await (await sendCall(admin, 'exportApps', { health: 'noIcon' })).text();
  expect(sheet.trim().split('\n').slice(1)).toEqual([expect.stringContaining('Bare')]);
  expect(await admin.listAppHealth({ ids: '1,4,6,99' })).toMatchObject([
    { duplicates: [] },
    { duplicates: [{ title: 'Second' }] },
    { duplicates: [{ title: 'twin' }] },
  ]);
});
