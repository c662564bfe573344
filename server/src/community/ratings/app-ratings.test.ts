import { expect, test } from 'vitest';
import { column, outcome, startSite } from '../../test-support/site';

test('an app has a mean of its own, with or without a publisher, and its owner answers but cannot rate', async () => {
  const plaza = await startSite();
  const [owner, ann, bob] = [await plaza.publisher(), await plaza.user(), await plaza.user()];
  const [{ applicationId: id }, ownerless] = [await plaza.app({}, owner), await plaza.app()];
  await ann.ratePublisher({ id: owner.publisherId, rating: 1 });
  await ann.rateApp({ id, rating: 2 });
  const review = await ann.rateApp({ id, rating: 5, comment: 'Better now' });
  await bob.rateApp({ id, rating: 4 });
  expect(await ann.getApp({ id })).toMatchObject({
    ratingAverage: 4.5,
    ratingCount: 2,
    ratingHistogram: [0, 0, 0, 1, 1],
  });
  expect((await ann.getPublisher({ id: owner.publisherId })).stats).toMatchObject({
    ratingAverage: 1,
    ratingCount: 1,
  });
  expect(await ann.rateApp({ id: ownerless.applicationId, rating: 3 })).toMatchObject({ publisher: null });
  expect(await outcome(owner.rateApp({ id, rating: 5 }))).toBe('FORBIDDEN');

  expect([(await owner.getMyNews()).rating, (await owner.listReceivedRatings()).total]).toEqual([3, 3]);
  await owner.replyToRating({ id: review.id, reply: 'Thanks' });
  await bob.voteHelpful({ id: review.id, isHelpful: true });
  expect(await bob.listMyAppHelpfulVotes({ id })).toEqual([review.id]);
  expect((await bob.listAppRatings({ id, sort: 'helpful' })).data[0]).toMatchObject({
    isEdited: true,
    reply: 'Thanks',
    helpfulCount: 1,
  });
  expect((await ann.listSystemMessages()).data[0].link).toBe(
    `/Detail/App/${id}?tab=reviews&review=${review.id}`,
  );
  await ann.deleteMyAppRating({ id });
  expect([await ann.getMyAppRating({ id }), (await ann.getApp({ id })).ratingAverage]).toEqual([null, 4]);
  await plaza.expectSound();
});

test("the calls that listed publishers' ratings list only those, unless asked", async () => {
  const plaza = await startSite();
  const [admin, owner, user] = [await plaza.admin(), await plaza.publisher(), await plaza.user()];
  await user.ratePublisher({ id: owner.publisherId, rating: 1 });
  await user.rateApp({ id: (await plaza.app({}, owner)).applicationId, rating: 2 });
  await user.rateApp({ id: (await plaza.app()).applicationId, rating: 3 });
  expect(await column(user.listRatings({ id: owner.publisherId }), 'rating')).toEqual([1]);
  for (const list of [
    (input) => user.listRatingsByUser({ id: user.userId, ...input }),
    admin.adminListRatings,
  ]) {
    expect(await column(list({}), 'rating')).toEqual([1]);
    expect(await column(list({ about: 'app' }), 'rating')).toEqual([3, 2]);
    expect(await column(list({ about: 'all' }), 'rating')).toEqual([3, 2, 1]);
  }
});

test('one 5 does not outrank many high ratings', async () => {
  const plaza = await startSite();
  const [many, one] = [await plaza.app({ title: 'Many' }), await plaza.app({ title: 'One' })];
  for (const rating of [5, 5, 4]) await (await plaza.user()).rateApp({ id: many.applicationId, rating });
  await (await plaza.user()).rateApp({ id: one.applicationId, rating: 5 });
  expect(await column(plaza.guest().listApps({ sort: 'rating' }), 'title')).toEqual(['Many', 'One']);
});

test('an app that changes hands loses its new owner’s review, and a reply stays its author’s', async () => {
  const plaza = await startSite();
  const [admin, first, second, user] = [
    await plaza.admin(),
    await plaza.publisher(),
    await plaza.publisher(),
    await plaza.user(),
  ];
  const { applicationId: id } = await plaza.app({ publisherId: first.publisherId });
  await second.rateApp({ id, rating: 5 });
  await first.replyToRating({ id: (await user.rateApp({ id, rating: 3 })).id, reply: 'From the first' });
  await admin.adminUpdateApp({ applicationId: id, publisherId: second.publisherId });
  expect(await column(user.listAppRatings({ id }), 'reply')).toEqual(['From the first']);

  expect((await first.exportMyData()).appReplies).toMatchObject([{ reply: 'From the first' }]);
  await first.deleteMyAccount();
  expect(await column(user.listAppRatings({ id }), 'reply')).toEqual([null]);
  await plaza.expectSound();
});
