import { expect, test } from 'vitest';
import { keepHouse } from '../../housekeeping';
import { DAY, HOUR } from '../../platform/time';
import { startSite } from '../../test-support/site';

test("the dashboard counts by day in the site's own time zone", async () => {
  const plaza = await startSite({ PLAZA_TIME_ZONE: 'Asia/Shanghai' });
  const [admin, owner] = [await plaza.admin(), await plaza.applicant()];
  plaza.advance(12 * HOUR);
  await admin.reviewApplication({ id: owner.publisherId, version: owner.version, approved: true });
  await owner.createPost({ title: 'Post' });
  await owner.countVisit({ targetType: 'app', targetId: (await plaza.app({ title: 'Top' })).applicationId });
  expect(await admin.getDashboard({ days: 2 })).toMatchObject({
    days: [
      { day: '2030-01-15', signUps: 1, visits: 0, posts: 0, reviewMinutes: null },
      { day: '2030-01-16', signUps: 0, visits: 1, posts: 1, reviewMinutes: 720 },
    ],
    topApps: [{ title: 'Top', popularity: 1 }],
  });
});

test("an owner's visits to their own pages are not counted", async () => {
  const plaza = await startSite();
  const [owner, rival] = [await plaza.publisher(), await plaza.publisher()];
  const post = { targetType: 'content', targetId: (await owner.createPost({ title: 'News' })).id };
  for (const visitor of [owner, owner, rival, plaza.guest()]) await visitor.countVisit(post);
  expect((await owner.getMyFigures()).at(-1).views).toBe(2);
});

test('a publisher sees each app’s views and opens of 30 days, and its ratings', async () => {
  const plaza = await startSite();
  const [owner, user] = [await plaza.publisher(), await plaza.user()];
  const [quiet, busy] = [await plaza.app({}, owner), await plaza.app({}, owner)].map(
    (app) => app.applicationId,
  );
  await plaza.app();
  const visit = (targetId, kind) => user.countVisit({ targetType: 'app', targetId, kind });
  await visit(quiet, 'view');
  plaza.advance(20 * DAY);
  for (const kind of ['view', 'view', 'open']) await visit(busy, kind);
  await user.rateApp({ id: busy, rating: 4 });
  await keepHouse(plaza.site);
  expect((await owner.listMyAppFigures()).data).toMatchObject([
    { applicationId: busy, views: 2, opens: 1, ratingAverage: 4, ratingCount: 1 },
    { applicationId: quiet, views: 1, opens: 0, ratingAverage: null },
  ]);

  plaza.advance(11 * DAY);
  const first = await owner.listMyAppFigures({ pageSize: 1 });
  expect((await owner.listMyAppFigures({ pageSize: 1, cursor: first.nextCursor })).data).toMatchObject([
    { applicationId: quiet, views: 0 },
  ]);
});
