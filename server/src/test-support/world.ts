/** In everything that a user wrote, so that a test can look for it where it must not be. */
export const USER_TEXT = 'handwritten';
/** In what only its owner, and for some of it staff, may read. */
export const PRIVATE_TEXT = 'confidential';

/** A site with one of everything. */
export async function buildWorld(plaza) {
  const admin = await plaza.admin();
  const [owner, reader, applicant, offender, leaver] = [
    await plaza.publisher(`Studio ${USER_TEXT}`, { summary: USER_TEXT }),
    await plaza.user(`Reader ${USER_TEXT}`),
    await plaza.applicant(`Hopeful ${USER_TEXT}`, { summary: `${USER_TEXT} ${PRIVATE_TEXT}` }),
    await plaza.user(`Offender ${USER_TEXT}`),
    await plaza.publisher(`Leaver ${USER_TEXT}`),
  ];
  const { publisherId } = owner;
  const secret = `${USER_TEXT} ${PRIVATE_TEXT}`;
  const image = await admin.upload();
  const listing = {
    title: `App ${USER_TEXT}`,
    summary: USER_TEXT,
    tags: [USER_TEXT],
    titleEn: USER_TEXT,
    descriptionZh: USER_TEXT,
    platforms: ['android'],
    licenses: [USER_TEXT],
    alternativeTo: [USER_TEXT],
    links: [{ kind: 'source', url: `https://example.com/${USER_TEXT}` }],
    imageUrl: await owner.upload(),
  };
  const app = await plaza.app(listing, owner);
  const post = await owner.createPost({
    title: `Post ${USER_TEXT}`,
    content: USER_TEXT,
    images: [listing.imageUrl],
  });
  const onApp = { targetType: 'app', targetId: app.applicationId };
  const comment = await reader.createComment({ ...onApp, content: USER_TEXT });
  await owner.createComment({ ...onApp, parentId: comment.id, content: USER_TEXT });
  await reader.updateProfile({ bio: USER_TEXT, avatarUrl: await reader.upload() });
  await offender.report({ targetType: 'comment', targetId: comment.id, reason: 'spam', note: secret });
  await admin.setUserStatus({ userId: offender.userId, status: 'suspended', reason: 'Spam' });
  const unclaimed = await admin.adminCreatePublisher({ name: 'Unclaimed House' });
  await reader.updateMailChoices({ chat: false });

  return {
    claim: await reader.submitClaim({ publisherId: unclaimed.id, note: secret }),
    domain: await reader.addDomain({ domain: `${USER_TEXT}.test` }),
    suggestion: await reader.suggest({ title: USER_TEXT, link: `${USER_TEXT}.test`, note: secret }),
    admin,
    owner,
    reader,
    applicant,
    offender,
    leaver,
    publisherId,
    image,
    app,
    post,
    onApp,
    comment,
    categoryId: await plaza.categoryId(),
    rating: await reader.ratePublisher({ id: publisherId, rating: 4, comment: USER_TEXT }),
    follow: await reader.follow({ publisherId }),
    appRating: await reader.rateApp({ id: app.applicationId, rating: 4, comment: USER_TEXT }),
    release: await owner.createRelease({ id: app.applicationId, version: USER_TEXT, notes: USER_TEXT }),
    collection: await admin.createCollection({ title: 'Picks', applicationIds: [app.applicationId] }),
    like: await reader.addRecord({ recordType: 'like', targetType: 'content', targetId: post.id }),
    question: await reader.sendToPublisher({ publisherId, content: secret }),
    answer: await owner.sendToUser({ userId: reader.userId, content: secret }),
    block: await reader.block({ publisherId: leaver.publisherId }),
    letter: await admin.sendSystemMessage({
      title: PRIVATE_TEXT,
      content: PRIVATE_TEXT,
      audience: 'user',
      recipientId: reader.userId,
    }),
    banner: await admin.createBanner({ title: 'Spring', imageUrl: image }),
    word: await admin.createWatchedWord({ word: 'casino', action: 'hold' }),
    synonym: await admin.createSynonym({ term: 'forecast', meanings: ['weather'] }),
    ownerless: await admin.adminCreatePublisher({ name: 'Catalogue House' }),
    report: (await admin.listCases()).data[0],
    sanction: (await offender.listMySanctions()).data[0],
  };
}
