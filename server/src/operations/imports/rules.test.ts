import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keepHouse } from '../../housekeeping';
import { DAY } from '../../platform/time';
import { importWithoutWorker } from '../../test-support/import-worker';
import { csvOfApps, importInto } from '../../test-support/sheets';
import { column, outcome, startSite } from '../../test-support/site';
import { filesIn } from '../../test-support/store';

test('a row is the app with its title and link; a repeat is a duplicate; a second import changes nothing', async () => {
  const plaza = await startSite();
  const file =
    'title,link,category,publisher,colour\nA,a.cn,Games,Acme,red\n A ,https://a.cn,Other,,\na,a.cn,games,ＡＣＭＥ,\n';
  expect(await importInto(plaza, file)).toMatchObject({
    created: 2,
    duplicates: 1,
    newCategories: ['Games'],
    newPublisherCount: 1,
    ignoredColumns: ['colour'],
  });
  const stored = await plaza.dump();
  expect(await importInto(plaza, file)).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 2,
    duplicates: 1,
  });
  expect(await plaza.dump()).toEqual(stored);
  await plaza.expectSound();
});

test('a file with a byte order mark and id first updates rows, and leaves absent columns alone', async () => {
  const plaza = await startSite();
  const { applicationId } = await plaza.app({ summary: 'Kept', description: 'Cleared' });
  expect(
    await importInto(
      plaza,
      `\ufeffid,title,description,isActive,displayOrder\n${applicationId},Renamed,,否,-3.0E+01\n`,
    ),
  ).toMatchObject({ created: 0, updated: 1 });
  expect((await (await plaza.admin()).adminListApps()).data).toMatchObject([
    { title: 'Renamed', summary: 'Kept', description: null, isActive: false, displayOrder: -30 },
  ]);
});

test('errors name their spreadsheet row and column, and nothing is written unless they are skipped', async () => {
  const plaza = await startSite();
  const file =
    'List\n名称,链接,分类,排序\n"Good",a.cn,"Games",1\n\nBad,javascript:x,Games,1\nOdd,b.cn,Games,"1,000"\nBare,c.cn,,\n';
  expect(await importInto(plaza, file)).toMatchObject({
    isAccepted: false,
    errors: [
      { row: 5, column: '链接' },
      { row: 6, column: '排序' },
      { row: 7, column: '分类' },
    ],
  });
  expect(await importInto(plaza, file, { skipInvalid: true, isDryRun: true })).toMatchObject({
    isAccepted: true,
    created: 1,
  });
  expect(await plaza.dump()).toMatchObject({ apps: [], categories: [] });
  await importInto(plaza, file, { skipInvalid: true });
  expect(await column(plaza.guest().listApps(), 'title')).toEqual(['Good']);
});

test('a renamed or merged category is still found by its old name', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const [kept, merged] = [
    await admin.createCategory({ name: 'Old' }),
    await admin.createCategory({ name: 'Merged' }),
  ];
  await admin.updateCategory({ categoryId: kept.categoryId, name: 'New', altName: '新' });
  await admin.deleteCategory({ categoryId: merged.categoryId, moveTo: kept.categoryId });
  await importInto(plaza, 'title,link,category\nA,a.cn,Old\nB,b.cn,Merged\nC,c.cn,新\n');
  expect((await admin.listCategories()).data).toMatchObject([{ name: 'New', appCount: 3 }]);
});

test('the preview flags owned apps and unapproved publishers, and an import restores nothing', async () => {
  const plaza = await startSite();
  const [owner, applicant] = [await plaza.publisher('Owner'), await plaza.applicant('Waiting')];
  const { applicationId } = await plaza.app({}, owner);
  await (await plaza.admin()).moderateItem({
    targetType: 'app',
    targetId: applicationId,
    moderation: 'removed',
    reason: 'Spam',
  });
  const file = `id,title,link,category,publisher,isActive\n${applicationId},Changed,a.cn,Tools,Owner,true\n,New,b.cn,Tools,Waiting,true\n`;
  expect((await importInto(plaza, file)).warnings).toMatchObject([
    { row: 2, message: expect.stringContaining('replaces') },
    { row: 2, message: expect.stringContaining('manages') },
    { row: 3, column: 'publisher' },
  ]);
  expect((await applicant.listApps()).total).toBe(0);
});

test('two imports of one file at the same moment add each app once', async () => {
  const plaza = await startSite();
  const reports = await Promise.all(
    [1, 2].map(() => importInto(plaza, 'title,link,category\nA,a.cn,Games\n')),
  );
  expect(reports.map(({ created }) => created).sort()).toEqual([0, 1]);
});

test('in the console the template is previewed without writing, then applied once', async () => {
  const plaza = await startSite();
  importWithoutWorker(plaza);
  const ops = await plaza.staff('ops');
  const file = await (
    await ops.request('GET', '/api/admin/imports/template?format=xlsx', {
      headers: { 'accept-language': 'zh-CN' },
    })
  ).blob();
  const { id } = await ops.previewImport({ file });
  await plaza.site.background.settled();
  expect(await ops.getImport({ id })).toMatchObject({
    state: 'checked',
    progress: 1,
    report: { created: 1, errors: [], ignoredColumns: [] },
  });
  expect((await ops.listApps()).total).toBe(0);
  await ops.applyImport({ id });
  expect(await outcome(ops.applyImport({ id }))).toBe('CONFLICT');
  await plaza.site.background.settled();
  expect([(await ops.getImport({ id })).state, await column(ops.listApps(), 'title')]).toEqual([
    'applied',
    ['示例应用'],
  ]);

  plaza.advance(2 * DAY);
  await keepHouse(plaza.site);
  expect([
    await outcome(ops.getImport({ id })),
    filesIn(join(plaza.variables.PLAZA_DATA_DIR, 'imports')),
  ]).toEqual(['NOT_FOUND', []]);
});

test('an import gets through while visitors keep touching the apps that it changes', async () => {
  const plaza = await startSite();
  const file = csvOfApps(300);
  await importInto(plaza, file);
  let isDone = false;
  const importing = importInto(plaza, file.replaceAll('Tools', 'Games')).finally(() => {
    isDone = true;
  });
  const visit = async () => {
    while (!isDone) await plaza.guest().countVisit({ targetType: 'app', targetId: 300 });
  };
  const [report] = await Promise.all([importing, visit()]);
  expect(report).toMatchObject({ updated: 300, isAccepted: true });
  await plaza.expectSound();
});
