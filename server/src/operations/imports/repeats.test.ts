import { importColumns } from '@plaza/shared-api';
import { expect, test, vi } from 'vitest';
import { keepTime } from '../../housekeeping';
import * as reindexing from '../../services/search/reindexing';
import { importWithoutWorker } from '../../test-support/import-worker';
import { csvOfApps, importInto, listed } from '../../test-support/sheets';
import { column, outcome, startSite } from '../../test-support/site';
import { sheetColumns } from './columns';

const file = ({ summary = 'First', version = '1.0' } = {}) =>
  `title,link,category,publisher,summary,description,version\nA,a.cn,Tools,Acme,${summary},,${version}\n`;

test('a repeated import takes only what its list changed, and shows before and after', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  await importInto(plaza, file());
  const { categoryId } = await admin.createCategory({ name: 'Better' });
  const edits = { title: 'A, renamed', description: 'Written here', categoryId };
  await admin.adminUpdateApp({ applicationId: 1, ...edits });
  expect(await importInto(plaza, file())).toMatchObject({ created: 0, unchanged: 1 });

  expect((await importInto(plaza, file({ summary: 'Second', version: '1.1' }))).changes).toMatchObject([
    {
      differences: [
        { column: 'summary', before: 'First', after: 'Second' },
        { column: 'version', before: '1.0', after: '1.1' },
      ],
    },
  ]);
  expect(await listed(plaza)).toMatchObject([{ ...edits, summary: 'Second' }]);
  expect(await column(admin.listReleases({ id: 1 }), 'version')).toEqual(['1.1', '1.0']);
  expect(await importInto(plaza, file())).toMatchObject({ updated: 1 });
});

test('a row with an id always sets what it says', async () => {
  const plaza = await startSite();
  const { applicationId } = await plaza.app();
  for (const _round of [1, 2]) {
    await (await plaza.admin()).adminUpdateApp({ applicationId, summary: 'Edited' });
    expect(await importInto(plaza, `id,summary\n${applicationId},Set\n`)).toMatchObject({ updated: 1 });
  }
});

test('two lists that name one app do not undo each other', async () => {
  const plaza = await startSite();
  const other = '[{"name": "A", "url": "https://a.cn/", "summary": "Other"}]';
  await importInto(plaza, file());
  expect(await importInto(plaza, other)).toMatchObject({ updated: 1 });
  for (const again of [file(), other]) expect(await importInto(plaza, again)).toMatchObject({ unchanged: 1 });
});

test('apps that have an owner can be left alone', async () => {
  const plaza = await startSite();
  await importInto(plaza, file());
  await (await plaza.admin()).assignOwner({ id: 1, userId: (await plaza.user()).userId });
  const changed = file({ summary: 'Second' });
  expect(await importInto(plaza, changed, { keepOwned: true })).toMatchObject({ kept: 1, updated: 0 });
  expect(await importInto(plaza, changed)).toMatchObject({ kept: 0, updated: 1 });
});

test('in the console, the choices that were last checked are the ones applied', async () => {
  const plaza = await startSite();
  importWithoutWorker(plaza);
  const ops = await plaza.staff('ops');
  const { id } = await ops.previewImport({ file: new Blob(['Produkt,link\nQuill,https://quill.example\n']) });
  await plaza.site.background.settled();
  const choices = { map: [{ name: 'Produkt', column: 'title' }], category: 'Tools', keepOwned: false };
  await ops.recheckImport({ id, ...choices });
  await plaza.site.background.settled();
  expect(await ops.getImport({ id })).toMatchObject({ state: 'checked', choices, report: { created: 1 } });
  await ops.applyImport({ id });
  await plaza.site.background.settled();
  expect(await listed(plaza)).toMatchObject([{ title: 'Quill', place: 'Tools' }]);
  expect(await outcome(ops.recheckImport({ id }))).toBe('CONFLICT');
});

test('a large import is searchable when it ends, and the server finishes the index of one that was cut off', async () => {
  const plaza = await startSite();
  const found = async (keyword) => (await plaza.guest().listApps({ keyword })).total;
  await importInto(plaza, csvOfApps(2100));
  expect(await found('app')).toBe(2100);

  const cutOff = vi.spyOn(reindexing, 'finishReindexing').mockResolvedValueOnce();
  await importInto(plaza, csvOfApps(2100).replaceAll('App', 'Gadget'));
  cutOff.mockRestore();
  expect(await found('gadget')).toBe(0);
  for (let second = 0; second < 4; second++) await keepTime(plaza.site);
  expect(await found('gadget')).toBe(2100);
  await plaza.expectSound();
});

test('an app that was merged into another does not come back', async () => {
  const plaza = await startSite();
  const twins = 'title,link,category\nOld,old.cn,Tools\nNew,new.cn,Tools\n';
  await importInto(plaza, twins);
  await (await plaza.admin()).mergeApp({ applicationId: 1, intoId: 2 });
  expect(await importInto(plaza, twins)).toMatchObject({ created: 0, duplicates: 1, unchanged: 1 });
});

test('every column that an export writes can be chosen for a field', () => {
  expect(importColumns).toEqual(expect.arrayContaining(sheetColumns.map(({ column }) => column)));
});
