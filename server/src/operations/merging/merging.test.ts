import { expect, test } from 'vitest';
import { findMergedAway } from '../../catalogue/apps/merged-queries';
import { column, outcome, startSite } from '../../test-support/site';

const on = ({ applicationId }) => ({ targetType: 'app', targetId: applicationId });
const pair = (merged, into) => ({ applicationId: merged.applicationId, intoId: into.applicationId });

test('what people gave an app follows it once, as the preview says', async () => {
  const plaza = await startSite();
  const [admin, owner, both, single] = [
    await plaza.admin(),
    await plaza.publisher(),
    await plaza.user(),
    await plaza.user(),
  ];
  const [merged, into] = [await plaza.app({ title: 'Copy' }), await plaza.app({ title: 'Real' }, owner)];
  const [from, id] = [merged.applicationId, into.applicationId];
  await both.rateApp({ id, rating: 5 });
  for (const [user, rating] of [
    [both, 1],
    [single, 3],
    [owner, 2],
  ])
    await user.rateApp({ id: from, rating });
  for (const [user, app] of [
    [both, merged],
    [both, into],
    [single, merged],
  ])
    await user.addRecord({ ...on(app), recordType: 'like' });
  const comment = await single.createComment({ ...on(merged), content: 'Hello' });
  await both.createComment({ ...on(merged), parentId: comment.id, content: 'Reply' });
  for (const [app, version] of [
    [id, '1.0'],
    [from, 'v1.0'],
    [from, '2.0'],
  ])
    await admin.createRelease({ id: app, version });
  const lone = await admin.createCollection({ title: 'Lone', applicationIds: [from] });
  await admin.createCollection({ title: 'Both', applicationIds: [from, id] });
  for (const app of [merged, into]) await single.countVisit(on(app));
  await plaza.site.database.flushTallies();

  expect(await admin.previewAppMerge(pair(merged, into))).toMatchObject({
    reviews: { moved: 1, dropped: 2 },
    comments: { moved: 2, dropped: 0 },
    records: { moved: 1, dropped: 1 },
    releases: { moved: 1, dropped: 1 },
    collections: { moved: 1, dropped: 1 },
  });
  expect(await admin.mergeApp(pair(merged, into))).toMatchObject({
    title: 'Real',
    ratingAverage: 4,
    ratingCount: 2,
    likeCount: 2,
    commentCount: 2,
    popularity: 2,
    latestRelease: { version: '2.0' },
  });
  expect((await admin.adminGetCollection(lone)).applicationIds).toEqual([id]);
  expect((await admin.listAuditLog()).data[0]).toMatchObject({
    action: 'app.merge',
    targetId: from,
    after: { intoId: id },
  });
  await plaza.expectSound();
});

test('through a chain of merges, old ids lead to the survivor, but no edit does', async () => {
  const plaza = await startSite();
  const [admin, user] = [await plaza.admin(), await plaza.user()];
  const [first, second, last] = [await plaza.app(), await plaza.app(), await plaza.app()];
  await admin.mergeApp(pair(first, second));
  await admin.mergeApp(pair(second, last));

  await user.rateApp({ id: 1, rating: 5 });
  await user.createComment({ ...on(first), content: 'Hello' });
  await user.addRecord({ ...on(second), recordType: 'like' });
  expect(await user.getApp({ id: 1 })).toMatchObject({
    applicationId: 3,
    ratingCount: 1,
    commentCount: 1,
    likeCount: 1,
  });
  expect(await column(user.listComments(on(first)), 'content')).toEqual(['Hello']);
  expect(await outcome(admin.adminDeleteApp(first))).toBe('NOT_FOUND');
  expect(await findMergedAway(plaza.site.database.reader, [first.title, last.title])).toEqual([
    { title: first.title, link: first.link, appId: 3 },
  ]);
  await admin.adminUpdateApp({ applicationId: 3, isActive: false });
  expect(await outcome(user.getApp({ id: 1 }))).toBe('NOT_FOUND');
});

test('a merge is refused into itself, after an edit, past a takedown, and where an owner would lose an app', async () => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const [app, other, removed] = [await plaza.app(), await plaza.app(), await plaza.app()];
  const owned = await plaza.app({}, await plaza.publisher());
  await admin.moderateItem({ ...on(removed), moderation: 'removed', reason: 'Spam' });
  await admin.adminUpdateApp({ applicationId: other.applicationId, summary: 'Changed' });
  const tries = [
    pair(app, app),
    { ...pair(app, other), intoVersion: 1 },
    pair(removed, app),
    pair(owned, app),
  ];
  expect(await Promise.all(tries.map((input) => outcome(admin.mergeApp(input))))).toEqual([
    ...['INVALID_INPUT', 'STALE_VERSION', 'CONFLICT', 'CONFLICT'],
  ]);
});

test('what a publisher listed itself leaves with its account, also after a merge', async () => {
  const plaza = await startSite();
  const [admin, owner] = [await plaza.admin(), await plaza.publisher()];
  const imported = await plaza.app({ publisherId: owner.publisherId });
  const own = await plaza.app({ title: 'handwritten', link: 'https://handwritten.test' }, owner);
  await owner.createRelease({ id: own.applicationId, version: 'handwritten' });
  await admin.mergeApp(pair(own, imported));
  await owner.deleteMyAccount();
  expect(JSON.stringify(await plaza.dump())).not.toContain('handwritten');
  expect((await admin.getApp({ id: own.applicationId })).applicationId).toBe(imported.applicationId);
  await plaza.expectSound();
});
