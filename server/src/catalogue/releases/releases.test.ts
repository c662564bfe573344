import { expect, test } from 'vitest';
import { DAY } from '../../platform/time';
import { column, outcome, startSite } from '../../test-support/site';

async function startWithApp() {
  const plaza = await startSite();
  const [admin, owner] = [await plaza.admin(), await plaza.publisher()];
  const { applicationId: id } = await plaza.app({ title: 'Margin', publisherId: owner.publisherId });
  const latest = async () => (await plaza.guest().getApp({ id })).latestRelease?.version;
  return { plaza, admin, owner, id, latest };
}

test('the latest release goes by date, and lists sort by it', async () => {
  const { plaza, admin, owner, id, latest } = await startWithApp();
  const other = await plaza.app({ title: 'Other' });
  await plaza.app({ title: 'Never released' });
  const second = await owner.createRelease({ id, version: '2.0', notesZh: '新' });
  await admin.createRelease({ id, version: '1.0', releasedAt: '2020-02-01' });
  await admin.createRelease({
    id: other.applicationId,
    version: '1.0',
    releasedAt: '2025-01-01T08:00:00+08:00',
  });
  expect(await column(owner.listReleases({ id }), 'version')).toEqual(['2.0', '1.0']);
  expect((await owner.getApp({ id })).latestRelease).toMatchObject({
    notesZh: '新',
    releasedAt: plaza.timeIn(0),
  });
  const first = await owner.listApps({ sort: 'updated', pageSize: 2 });
  const rest = await owner.listApps({ sort: 'updated', cursor: first.nextCursor });
  expect([...first.data, ...rest.data].map(({ title }) => title)).toEqual([
    'Margin',
    'Other',
    'Never released',
  ]);

  await owner.deleteRelease(second);
  expect(await latest()).toBe('1.0');
  await plaza.expectSound();
});

test('a repeated version, a day to come, a stale edit and a stranger are refused', async () => {
  const { plaza, owner, id } = await startWithApp();
  const release = await owner.createRelease({ id, version: '1.0' });
  const faultOf = (fields) =>
    owner.createRelease({ id, version: '2', ...fields }).catch(({ errors }) => Object.keys(errors));
  expect(await faultOf({ version: ' 1.0' })).toEqual(['version']);
  for (const releasedAt of [plaza.timeIn(3 * DAY), '2029-02-30', 'soon'])
    expect(await faultOf({ releasedAt })).toEqual(['releasedAt']);
  await owner.updateRelease({ id: release.id, revision: 1, notes: 'Better' });
  expect(await outcome(owner.updateRelease({ id: release.id, revision: 1, notes: 'Stale' }))).toBe(
    'STALE_VERSION',
  );
  expect(await outcome((await plaza.publisher()).createRelease({ id, version: '3' }))).toBe('FORBIDDEN');
});

test('a release can be held, reported, removed and restored by appeal, while its app stays', async () => {
  const { plaza, admin, owner, id, latest } = await startWithApp();
  const decide = async (decision) => {
    const [open] = (await admin.listCases({ isOpen: true })).data;
    await admin.decideCase({ id: open.id, version: open.version, decision, reason: 'Because' });
  };
  await admin.createWatchedWord({ word: 'casino', action: 'hold' });
  const release = await owner.createRelease({ id, version: '1.0', notesEn: 'A casino theme' });
  expect([release.moderation, await latest(), await outcome(owner.getRelease(release))]).toEqual([
    'held',
    undefined,
    'NOT_FOUND',
  ]);
  await decide('dismiss');
  expect(await latest()).toBe('1.0');

  await (await plaza.user()).report({ targetType: 'release', targetId: release.id, reason: 'spam' });
  await decide('remove');
  expect([await latest(), (await owner.listReleases({ id })).total]).toEqual([undefined, 0]);
  expect((await owner.listMyReleases({ applicationId: id })).data).toMatchObject([
    { moderationReason: 'Because' },
  ]);
  await owner.appeal({ sanctionId: (await owner.listMySanctions()).data[0].id, text: 'It is a theme' });
  await decide('grant');
  expect(await latest()).toBe('1.0');
  await plaza.expectSound();
});

test("an owner's releases are in their download and leave with them, and those of ops stay", async () => {
  const { plaza, admin, owner, id, latest } = await startWithApp();
  await admin.createRelease({ id, version: '1.0' });
  await owner.createRelease({ id, version: '2.0', notes: 'Mine' });
  expect((await owner.exportMyData()).releases).toMatchObject([{ notes: 'Mine' }]);
  await owner.deleteMyAccount();
  expect(await latest()).toBe('1.0');
  await plaza.expectSound();
});
