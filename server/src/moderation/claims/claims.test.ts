import { expect, test } from 'vitest';
import { DAY } from '../../platform/time';
import { decideClaim, startMakers } from '../../test-support/makers';
import { column, outcome, outcomes } from '../../test-support/site';

const applying = { name: 'Pine', summary: 'We make notes' };

async function prepare() {
  const makers = await startMakers();
  const { plaza, admin } = makers;
  const house = await admin.adminCreatePublisher({ name: 'House' });
  const ofHouse = (link) => plaza.app({ link, publisherId: house.id });
  return {
    ...makers,
    house,
    loose: await plaza.app({ title: 'Notes', link: 'pine.test/notes' }),
    housed: [await ofHouse('house.test/a'), await ofHouse('github.com/house/b')],
    publisherOf: async ({ applicationId }) => (await admin.getApp({ id: applicationId })).publisher?.name,
    takeBack: async ({ id }) => admin.takeBackClaim({ id, version: (await admin.getClaim({ id })).version }),
  };
}

test('one decision makes a user the verified publisher of an app that had none, until their account goes', async () => {
  const { plaza, admin, loose, prove, lastNoticeOf } = await prepare();
  const { applicationId } = loose;
  const maker = await plaza.user();
  await maker.rateApp({ id: applicationId, rating: 5 });
  expect(await maker.getClaimOffer({ applicationId })).toMatchObject({
    hasOwner: false,
    domains: ['pine.test'],
    claim: null,
  });
  await expect(maker.submitClaim({ applicationId })).rejects.toMatchObject({
    errors: { name: expect.any(String) },
  });
  const claim = await maker.submitClaim({ applicationId, ...applying });

  await prove(maker, 'pine.test');
  expect(await outcome(admin.decideClaim({ ...claim, approved: false, reason: 'No proof' }))).toBe(
    'STALE_VERSION',
  );
  expect((await admin.getClaim(claim)).stake).toMatchObject({
    isProved: true,
    apps: [{ title: 'Notes', provedDomain: 'pine.test' }],
  });
  await decideClaim(admin, claim);

  expect((await lastNoticeOf(maker)).title).toBe('Your claim was approved');
  expect(await admin.getWaiting()).toMatchObject({ application: { count: 0 }, claim: { count: 0 } });
  const owned = { hasOwner: true, verifiedDomain: 'pine.test', publisher: { name: 'Pine' }, ratingCount: 0 };
  expect(await maker.getApp({ id: applicationId })).toMatchObject(owned);
  expect(await column(maker.listApps({ keyword: 'pine', verified: true }), 'title')).toEqual(['Notes']);
  await maker.createRelease({ id: applicationId, version: '2.0' });

  await maker.deleteMyAccount();
  expect(await admin.getApp({ id: applicationId })).toMatchObject({
    hasOwner: false,
    verifiedDomain: null,
    publisher: null,
  });
  await plaza.expectSound();
});

test('a user gets a claimed publisher itself; a publisher gets its apps, which go back when it leaves', async () => {
  const { plaza, admin, house, housed, publisherOf, takeBack } = await prepare();
  const [user, owner] = [await plaza.user(), await plaza.publisher('Oak')];
  const first = await decideClaim(admin, await user.submitClaim({ publisherId: house.id }));
  expect((await user.getProfile()).publisherId).toBe(house.id);
  expect(await outcome(owner.claimApp({ id: housed[0].applicationId }))).toBe('CONFLICT');
  await takeBack(first);
  expect([(await user.getProfile()).publisherId, await user.getMyApplication()]).toEqual([null, null]);

  await decideClaim(admin, await owner.claimApp({ id: housed[0].applicationId, note: 'Mine' }));
  expect(await Promise.all(housed.map(publisherOf))).toEqual(['Oak', 'House']);
  await decideClaim(admin, await owner.submitClaim({ publisherId: house.id }));
  expect(await Promise.all(housed.map(publisherOf))).toEqual(['Oak', 'Oak']);
  await owner.deletePublisher({ id: owner.publisherId });
  expect(await Promise.all(housed.map(publisherOf))).toEqual(['House', 'House']);
  await plaza.expectSound();
});

test('approving a claim closes its rivals with a notice, and taking it back reopens them', async () => {
  const { plaza, admin, house, housed, loose, lastNoticeOf, takeBack } = await prepare();
  const [winner, rival, bystander] = [await plaza.user(), await plaza.publisher(), await plaza.publisher()];
  const namesake = await plaza.applicant('House');
  const claim = await winner.submitClaim({ publisherId: house.id });
  expect((await winner.getClaimOffer({ applicationId: housed[0].applicationId })).isPublisherClaimed).toBe(
    true,
  );
  const rivalClaim = await rival.claimApp({ id: housed[1].applicationId });
  await bystander.claimApp({ id: loose.applicationId });
  const states = async () => [
    ...(await column(admin.listClaims(), 'state')),
    (await namesake.getMyApplication()).status,
  ];
  expect((await admin.getClaim(claim)).stake.rivals).toMatchObject([
    { claimId: rivalClaim.id },
    { publisherId: house.id },
  ]);

  await decideClaim(admin, claim);
  expect(await states()).toEqual(['approved', 'closed', 'pending', 'rejected']);
  for (const loser of [rival, namesake])
    expect((await lastNoticeOf(loser)).title).toBe('Your claim was closed');
  expect(await outcome(decideClaim(admin, rivalClaim))).toBe('ALREADY_DECIDED');

  await takeBack(claim);
  expect(await states()).toEqual(['pending', 'pending', 'pending', 'pending']);
  const { version, stake } = await admin.getApplicationDossier(house);
  expect([stake.appCount, stake.rivals.length]).toEqual([2, 2]);
  const approved = await admin.reviewApplication({ id: house.id, version, approved: true });
  expect(await states()).toEqual(['closed', 'closed', 'pending', 'approved']);
  await admin.takeBackReview(approved);
  expect(await states()).toEqual(['pending', 'pending', 'pending', 'pending']);
  await plaza.expectSound();
});

test('of two rivals approved at once, one wins', async () => {
  const { plaza, admin, loose } = await prepare();
  const claims = [];
  for (const name of ['Pine', 'Oak'])
    claims.push(
      await (await plaza.user()).submitClaim({ applicationId: loose.applicationId, name, summary: 'S' }),
    );
  expect(await outcomes(claims.map((claim) => admin.decideClaim({ ...claim, approved: true })))).toEqual([
    'ALREADY_DECIDED',
    'OK',
  ]);
});

test.for([
  ['https://pine.test', 'ada@pine.test', 'pine.test'],
  ['https://notes.pine.test', 'ada@pine.test', 'pine.test'],
  ['https://pine.test', 'ada@p1ne.test', null],
  ['https://pine.test', 'ada@students.pine.test', null],
  ['https://github.com/pine', 'ada@github.com', null],
  ['https://gmail.com', 'ada@gmail.com', null],
  ['https://mail.163.com', 'ada@163.com', null],
  ['https://im.qq.com', 'ada@qq.com', null],
])(
  'for an app at %s, the address %s is a sign of %s, and never a proof',
  async ([link, email, emailDomain]) => {
    const { plaza, admin, badgeOf } = await startMakers();
    const app = await plaza.app({ link });
    const claim = await (await plaza.user('Ada', email)).submitClaim({
      applicationId: app.applicationId,
      ...applying,
    });
    expect((await admin.getClaim(claim)).stake).toMatchObject({ emailDomain, isProved: false });
    await decideClaim(admin, claim);
    expect(await badgeOf(app)).toBeNull();
  },
);

test('a look-alike domain is a warning, and a proof of some of the apps is not a proof of the claim', async () => {
  const { plaza, admin, house, prove } = await prepare();
  const user = await plaza.user();
  const claim = await user.submitClaim({ publisherId: house.id });
  await prove(user, 'h0use.test');
  expect((await admin.getClaim(claim)).stake).toMatchObject({
    provedCount: 0,
    unrelatedDomains: ['h0use.test'],
  });
  await prove(user, 'house.test');
  expect((await admin.getClaim(claim)).stake).toMatchObject({
    isProved: false,
    provedCount: 1,
    apps: [{ isOnSharedHost: false }, { isOnSharedHost: true }],
  });
});

test('with the setting, a claim with no proof needs two different moderators', async () => {
  const { plaza, admin, loose, house, prove, takeBack } = await prepare();
  await admin.updateClaimRules({ requiresTwoModerators: true });
  const [first, second, user] = [
    await plaza.staff('moderator'),
    await plaza.staff('moderator'),
    await plaza.user(),
  ];
  const submit = () => user.submitClaim({ applicationId: loose.applicationId, ...applying });
  const claim = await submit();

  expect(await decideClaim(first, claim)).toMatchObject({ state: 'pending', endorserName: first.username });
  expect(await outcome(decideClaim(first, claim))).toBe('CONFLICT');
  await submit();
  expect((await decideClaim(second, claim)).state).toBe('pending');
  expect((await takeBack(claim)).endorserName).toBeNull();
  await decideClaim(first, claim);
  expect((await decideClaim(second, claim)).state).toBe('approved');

  await takeBack(claim);
  expect(await outcome(decideClaim(first, claim))).toBe('CONFLICT');
  await prove(user, 'pine.test');
  expect((await decideClaim(first, claim)).state).toBe('approved');
  expect(await outcome(first.assignOwner({ id: house.id, userId: (await plaza.user()).userId }))).toBe(
    'FORBIDDEN',
  );
});

test('applying under the name, or appealing its rejection, is no way round the second moderator', async () => {
  const { plaza, admin, house } = await prepare();
  await admin.updateClaimRules({ requiresTwoModerators: true });
  const [first, second, user] = [
    await plaza.staff('moderator'),
    await plaza.staff('moderator'),
    await plaza.applicant('House'),
  ];
  const review = async (moderator, approved = true) =>
    moderator.reviewApplication({
      ...(await moderator.getApplicationDossier(house)),
      approved,
      reviewNote: 'Why',
    });

  const endorsed = await review(first);
  expect([endorsed.status, await outcome(review(first))]).toEqual(['pending', 'CONFLICT']);
  await first.takeBackReview(endorsed);
  await review(first, false);
  await user.appeal({ sanctionId: (await user.listMySanctions()).data[0].id, text: 'It is mine' });
  await first.decideCase({ ...(await first.listCases({ kind: 'appeal' })).data[0], decision: 'grant' });
  expect([(await user.getProfile()).publisherId, await outcome(review(first))]).toEqual([null, 'CONFLICT']);
  expect((await review(second)).status).toBe('approved');
});

test('a rejected claim can be submitted again, and an approval stands once it has been used', async () => {
  const { plaza, admin, loose, lastNoticeOf, takeBack, publisherOf } = await prepare();
  const { applicationId } = loose;
  const user = await plaza.user();
  const claim = await decideClaim(admin, await user.submitClaim({ applicationId, ...applying }), false);
  expect((await lastNoticeOf(user)).content).toContain('Not yours');
  expect(await user.submitClaim({ applicationId, note: 'See my site' })).toMatchObject({
    id: claim.id,
    state: 'pending',
    name: 'Pine',
  });

  await decideClaim(admin, claim);
  await takeBack(claim);
  expect([await publisherOf(loose), (await admin.adminListPublishers({ keyword: 'Pine' })).total]).toEqual([
    undefined,
    0,
  ]);
  await decideClaim(admin, claim);
  plaza.advance(DAY / 2);
  await user.updateMyApp({ applicationId, summary: 'Edited' });
  expect(await outcome(takeBack(claim))).toBe('CONFLICT');
});

test('a claim waits for its claimant’s own application, and loses a name that was taken meanwhile', async () => {
  const { plaza, admin, loose } = await prepare();
  const user = await plaza.applicant('Birch');
  const claim = await user.submitClaim({ applicationId: loose.applicationId, ...applying });
  expect((await admin.getClaim(claim)).obstacle).toContain('Decide that first');
  expect(await outcome(decideClaim(admin, claim))).toBe('CONFLICT');

  await admin.reviewApplication({
    id: user.publisherId,
    version: user.version,
    approved: false,
    reviewNote: 'No',
  });
  await plaza.publisher('Pine');
  expect(await outcome(decideClaim(admin, claim))).toBe('NAME_TAKEN');
  await user.submitClaim({ applicationId: loose.applicationId, name: 'Birch' });
  await decideClaim(admin, claim);
  expect(await user.getMyApplication()).toMatchObject({ name: 'Birch', status: 'approved', isPublic: true });
});

test('a listed link is found however it is written, and a claim follows a merge', async () => {
  const { plaza, admin, loose } = await prepare();
  const owner = await plaza.publisher();
  await plaza.app({ link: loose.link, isActive: false });
  expect(await owner.findAppsByLink({ link: 'http://www.Pine.test/notes/' })).toMatchObject([
    { title: 'Notes', hasOwner: false },
  ]);

  const { applicationId } = await plaza.app();
  const claim = await owner.claimApp({ id: applicationId });
  await admin.mergeApp({ applicationId, intoId: loose.applicationId });
  expect(await admin.getClaim(claim)).toMatchObject({ subject: 'Notes', version: claim.version + 1 });
});
