import { calls } from '@plaza/shared-api';
import { schemas } from '@plaza/shared-api/schemas';
import { expect, test } from 'vitest';
import { sendCall } from '../test-support/contract-calls';
import { outcome, startSite } from '../test-support/site';
import { tourOf } from '../test-support/tour';
import { buildWorld, PRIVATE_TEXT } from '../test-support/world';

/** The id names something public, and the call concerns only the caller's own relation to it. */
const aboutTheCaller = [
  'addRecord',
  'block',
  'checkFollow',
  'claimApp',
  'createComment',
  'createMyApp',
  'deleteMyAppRating',
  'deleteMyRating',
  'follow',
  'getClaimOffer',
  'getMyAppRating',
  'getMyRating',
  'getRecordsOnPost',
  'listBlocks',
  'listFollows',
  'listMyAppHelpfulVotes',
  'listMyHelpfulVotes',
  'listMyHiddenComments',
  'listPublisherMessages',
  'listRecords',
  'listUserMessages',
  'markUpdatesRead',
  'publisherMarkAllRead',
  'rateApp',
  'ratePublisher',
  'recordAppVisit',
  'sendToPublisher',
  'submitClaim',
  'suggest',
  'userMarkAllRead',
  'voteHelpful',
];

const takesAnId = (name) =>
  Object.keys({ ...schemas[name].params?.shape, ...schemas[name].input?.shape }).some((field) =>
    /^id$|Id$/.test(field),
  );

test("another user's id reveals and changes nothing, in every call that takes one", async () => {
  const plaza = await startSite();
  const world = await buildWorld(plaza);
  const tour = await tourOf(plaza, world);
  const stranger = await plaza.publisher();
  const stops = tour.filter(
    ({ name }) => takesAnId(name) && calls[name].who.some((who) => who === 'user' || who === 'pub'),
  );
  for (const stop of stops) stop.input = await stop.prepare();

  const stored = await plaza.dump();
  for (const { name, input } of stops.filter((stop) => !aboutTheCaller.includes(stop.name))) {
    expect(await outcome(stranger[name](input)), name).toMatch(/^(NOT_FOUND|FORBIDDEN)$/);
  }
  expect(await plaza.dump()).toEqual(stored);

  for (const { name, input } of stops.filter((stop) => aboutTheCaller.includes(stop.name))) {
    const response = await sendCall(stranger, name, input);
    expect(response.status, name).toBe(200);
    expect(await response.text(), name).not.toContain(PRIVATE_TEXT);
  }
  const now = await plaza.dump();
  for (const table of ['chats', 'chatMessages', 'records', 'follows', 'blocks', 'systemMessageStates']) {
    expect(now[table], table).toEqual(expect.arrayContaining(stored[table]));
  }
  expect(await world.reader.getMyRating({ id: world.publisherId })).toMatchObject({ rating: 4 });
});

test('a field that the caller may not set is ignored', async () => {
  const plaza = await startSite();
  const [owner, rival, user] = [await plaza.publisher(), await plaza.publisher(), await plaza.user()];
  const forged = {
    likeCount: 9,
    moderation: 'removed',
    isPublic: false,
    ownerId: rival.userId,
    createdAt: '2000-01-01T00:00:00Z',
  };
  const untouched = {
    likeCount: 0,
    moderation: 'visible',
    isPublic: true,
    createdAt: plaza.timeIn(0),
    publisher: { id: owner.publisherId },
  };
  const staffOnly = {
    ...forged,
    publisherId: rival.publisherId,
    displayOrder: -5,
    isActive: false,
    popularity: 9,
  };

  const app = await plaza.app(staffOnly, owner);
  for (const written of [app, await owner.updateMyApp({ ...staffOnly, applicationId: app.applicationId })]) {
    expect(written).toMatchObject({ ...untouched, displayOrder: 0, isActive: true, popularity: 0 });
  }
  expect(
    await (await plaza.admin()).adminUpdateApp({ ...forged, applicationId: app.applicationId }),
  ).toMatchObject(untouched);
  const post = await owner.createPost({ ...staffOnly, title: 'Post' });
  for (const written of [post, await owner.updatePost({ ...staffOnly, id: post.id })])
    expect(written).toMatchObject(untouched);

  expect(
    await user.updateProfile({
      id: rival.userId,
      status: 'suspended',
      isDevMode: true,
      publisherId: 1,
      contact: 'x@y.cn',
    }),
  ).toMatchObject({
    id: user.userId,
    status: 'active',
    isDevMode: false,
    publisherId: null,
    maskedContact: 'u***@example.com',
  });
  expect(
    await user.ratePublisher({
      id: owner.publisherId,
      rating: 5,
      userId: rival.userId,
      reply: 'Thanks',
      helpfulCount: 9,
    }),
  ).toMatchObject({
    user: { id: user.userId },
    reply: null,
    helpfulCount: 0,
  });
  expect(
    await user.sendToPublisher({
      publisherId: owner.publisherId,
      content: 'Hi',
      sender: 'publisher',
      userId: rival.userId,
      isRead: true,
    }),
  ).toMatchObject({
    sender: 'user',
    userId: user.userId,
    isRead: false,
  });
  expect(
    await user.applyAsPublisher({
      name: 'Mine',
      summary: 'S',
      status: 'approved',
      state: 'approved',
      isPublic: true,
      version: 50,
    }),
  ).toMatchObject({
    status: 'pending',
    isPublic: false,
    version: 1,
  });
});
