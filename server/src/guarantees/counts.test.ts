import fc from 'fast-check';
import { expect, test } from 'vitest';
import { column, outcome, outcomes, startSite, times } from '../test-support/site';

test('50 simultaneous identical likes, follows and ratings each leave one row and a count of 1', async () => {
  const plaza = await startSite();
  const [owner, fan] = [await plaza.publisher(), await plaza.user()];
  const { publisherId } = owner;
  const { applicationId } = await plaza.app({}, owner);
  for (const act of [
    () => fan.addRecord({ recordType: 'like', targetType: 'app', targetId: applicationId }),
    () => fan.follow({ publisherId }),
    () => fan.ratePublisher({ id: publisherId, rating: 4 }),
  ]) {
    expect(await outcomes(times(50, act))).toEqual(times(50, () => 'OK'));
  }
  const { records, follows, ratings } = await plaza.dump();
  expect([records.length, follows.length, ratings.length]).toEqual([1, 1, 1]);
  expect((await fan.getPublisher({ id: publisherId })).stats).toMatchObject({
    likeCount: 1,
    followerCount: 1,
    ratingCount: 1,
  });
});

/** Each deed takes who acts, the admin, one publisher's things, and a small number. */
const deeds = {
  rate: (user, _, { publisherId }, n) => user.ratePublisher({ id: publisherId, rating: (n % 5) + 1 }),
  unrate: (user, _, { publisherId }) => user.deleteMyRating({ id: publisherId }),
  rateApp: (user, _, { targets }, n) => user.rateApp({ id: targets[0].targetId, rating: (n % 5) + 1 }),
  unrateApp: (user, _, { targets }) => user.deleteMyAppRating({ id: targets[0].targetId }),
  release: (user, admin, { targets }, n) =>
    (n % 2 ? user : admin).createRelease({
      id: targets[0].targetId,
      version: `${n}`,
      releasedAt: `2020-01-1${n % 3}`,
    }),
  deleteRelease: (_, admin, __, n) => admin.deleteRelease({ id: n }),
  vote: (user, _, __, n) => user.voteHelpful({ id: n, isHelpful: n % 4 > 0 }),
  follow: (user, _, { publisherId }) => user.follow({ publisherId }),
  unfollow: (user, _, __, n) => user.unfollow({ id: n }),
  like: (user, _, { targets }, n) => user.addRecord({ ...targets[n % 2], recordType: 'like' }),
  favorite: (user, _, { targets }, n) => user.addRecord({ ...targets[n % 2], recordType: 'favorite' }),
  unlike: (user) => user.clearRecords({ recordType: 'like' }),
  comment: (user, _, { targets }, n) => user.createComment({ ...targets[n % 3], content: 'Text' }),
  async reply(user, admin, _, n) {
    const parent = (await admin.adminListComments()).data[n % 3];
    if (parent) await user.createComment({ ...parent, parentId: parent.id });
  },
  deleteComment: (_, admin, __, n) => admin.deleteComment({ id: n }),
  moderate: (_, admin, __, n) =>
    admin.moderateItem({
      targetType: ['app', 'content', 'comment', 'rating', 'release'][n % 5],
      targetId: (n % 3) + 1,
      moderation: n < 6 ? 'removed' : 'visible',
      reason: 'R',
    }),
  suspend: ({ userId }, admin, _, n) =>
    admin.setUserStatus({ userId, status: n % 3 ? 'active' : 'suspended', reason: 'R' }),
  deleteThing: (_, admin, { targets }, n) =>
    n % 2
      ? admin.deletePost({ id: targets[1].targetId })
      : admin.adminDeleteApp({ applicationId: targets[0].targetId }),
  leave: (user) => user.deleteMyAccount(),
};

test.for([1, 2, 3])('after any sequence of deeds every count equals a recount (seed %i)', async (seed) => {
  const plaza = await startSite();
  const admin = await plaza.admin();
  const people = [
    await plaza.publisher(),
    await plaza.publisher(),
    await plaza.user(),
    await plaza.user(),
    await plaza.user(),
  ];
  const things = [];
  for (const owner of people.slice(0, 2)) {
    const ids = {
      app: (await plaza.app({}, owner)).applicationId,
      content: (await owner.createPost({ title: 'P' })).id,
      publisher: owner.publisherId,
    };
    things.push({
      publisherId: owner.publisherId,
      targets: Object.entries(ids).map(([targetType, targetId]) => ({ targetType, targetId })),
    });
  }
  const stepsOf = (names, numRuns) =>
    fc.sample(fc.tuple(fc.constantFrom(...names), fc.nat(4), fc.nat(1), fc.integer({ min: 1, max: 12 })), {
      seed,
      numRuns,
      unbiased: true,
    });
  // The deeds that destroy come last, so that there is something to destroy.
  const steps = [...stepsOf(Object.keys(deeds).slice(0, -2), 110), ...stepsOf(Object.keys(deeds), 40)];

  const results = [];
  for (let start = 0; start < steps.length; start += 5) {
    const batch = steps
      .slice(start, start + 5)
      .map(([name, who, which, n]) => outcome(deeds[name](people[who], admin, things[which], n)));
    results.push(...(await Promise.all(batch)));
    if (start % 25 === 20) await plaza.expectSound();
  }
  expect(results).not.toContain('INTERNAL');
  expect(results).not.toContain('UNAVAILABLE');
  expect(results.filter((result) => result === 'OK').length).toBeGreaterThan(50);
  const { follows, ratings } = await plaza.dump();
  const stats = await column(admin.adminListPublishers(), 'stats');
  const sum = (field) => stats.reduce((total, each) => total + each[field], 0);
  expect([sum('followerCount'), sum('ratingCount')]).toEqual([
    follows.length,
    ratings.filter(({ moderation, publisherId }) => publisherId && moderation === 'visible').length,
  ]);
});
