import { codeAt, enrol } from './authenticator';
import { PASSWORD, picture } from './cast';
import { importWithoutWorker } from './import-worker';
import { startStandIn } from './upkeep';
import { USER_TEXT } from './world';

/** Who makes each call of the contract, and with what, in an order in which every one succeeds. */
export async function tourOf(plaza, world) {
  const { admin, owner, reader, applicant, offender, leaver, publisherId, image, post, onApp, categoryId } =
    world;
  const { applicationId } = world.app;
  const { userId } = reader;
  importWithoutWorker(plaza);
  const [guest, visitor, clerk] = [plaza.guest(), plaza.guest(), plaza.guest()];
  const colleague = await plaza.staff('ops');
  const [enrolling, enrolled] = [await plaza.staff('ops'), await plaza.staff('ops')];
  const { uri } = await enrolling.startEnrolment({ password: PASSWORD });
  const { code } = await enrol(plaza, enrolled);
  const withProof = () => {
    plaza.advance(61_000);
    return { password: PASSWORD, code: code() };
  };
  const spare = {
    apps: [await plaza.app({ title: USER_TEXT }, owner), await plaza.app({ title: USER_TEXT }, owner)],
    category: await admin.createCategory({ name: 'Spare' }),
    publisher: await admin.adminCreatePublisher({ name: 'Spare House' }),
    user: await plaza.user(),
  };
  const web = await startStandIn({
    '/': '<title>Page</title>',
    '/favicon.ico': await picture().png().toBuffer(),
  });
  // Most sites that take the tour were not started with a stand-in in mind.
  plaza.site.settings.fetching.allowedRanges.push('127.0.0.1/32');
  const twin = await plaza.app({ title: USER_TEXT, link: web.at('/') }, owner);
  const job = await admin.startUpkeepJob({ chore: 'links', ids: [twin.applicationId] });
  const merging = { applicationId: twin.applicationId, intoId: applicationId };
  const withCode =
    (email, rest = {}) =>
    async () => {
      plaza.advance(61_000);
      await guest.sendCode({ email });
      return { email, code: plaza.lastCodeFor(email), ...rest };
    };
  const newApp = {
    title: 'New',
    link: 'example.com',
    categoryId,
    summary: 'S',
    description: 'D',
    tags: ['t'],
    titleZh: '新',
    platforms: ['web'],
    pricing: 'free',
    licenses: ['MIT'],
    links: [{ kind: 'download', url: 'example.com/get', platform: 'web' }],
  };
  const message = {
    title: 'News',
    content: 'Text',
    audience: 'all',
    publishAt: plaza.timeIn(0),
    expiresAt: plaza.timeIn(1e9),
  };
  const search = { keyword: 'a' };
  const staffSearch = { keyword: 'a', ids: '1,2,3', order: 'desc' };
  const publisher = { id: publisherId };
  const [app, release, collection] = [applicationId, world.release.id, world.collection.id].map((id) => ({
    id,
  }));
  const deskItem = { queue: 'case', id: world.report.id };
  const details = { name: 'Another House', summary: 'S', website: 'example.org', type: 'organization' };
  const as = (agent, inputs) => Object.entries(inputs).map(([name, input]) => ({ name, agent, input }));

  return [
    ...as(guest, {
      getSite: {},
      getSiteBrief: {},
      getHealth: {},
      getRandomNickname: {},
      listCategories: {},
      listBanners: {},
      getBanner: { id: world.banner.id },
      listApps: { ...search, categoryId, publisherId, sort: 'popular' },
      getApp: app,
      getAppFacets: { ...search, categoryId, publisherId, platform: 'android', tag: 't' },
      listSimilarApps: app,
      listAppRatings: { ...app, sort: 'helpful' },
      listReleases: app,
      getRelease: release,
      listCollections: {},
      getCollection: collection,
      listShelves: {},
      listPublishers: { keyword: 'studio' },
      getPublisher: publisher,
      listRatings: { ...publisher, sort: 'helpful' },
      listRatingsByUser: { id: userId },
      getPublicUser: { id: userId },
      listPosts: { keyword: 'post', publisherId },
      getPost: { id: post.id },
      listComments: onApp,
      getComment: { id: world.comment.id },
      getRating: { id: world.rating.id },
      countVisit: { ...onApp, kind: 'open' },
      countSearch: search,
      sendCode: { phone: '13800138000' },
    }),
    ...as(visitor, {
      signUp: withCode('new@example.com', { nickname: 'New' }),
      signIn: withCode('new@example.com'),
      changeContact: withCode('newer@example.com'),
      signOut: {},
    }),
    ...as(clerk, {
      staffSignIn: { username: colleague.username, password: PASSWORD },
      changeOwnPassword: { currentPassword: PASSWORD, password: `${PASSWORD} staple` },
      staffSignOut: {},
    }),
    ...as(enrolling, {
      confirmEnrolment: () => ({ code: codeAt(uri, plaza.timeIn(0)) }),
      startEnrolment: { password: PASSWORD },
    }),
    ...as(enrolled, { getSecondFactor: {}, renewRecoveryCodes: withProof, removeSecondFactor: withProof }),
    ...as(reader, {
      getProfile: {},
      getUserStats: {},
      listActivity: {},
      getLatestRecords: {},
      exportMyData: {},
      createDownloadLink: {},
      downloadMyData: async () => ({ token: (await reader.createDownloadLink()).token }),
      getUnreadCounts: {},
      updateProfile: { nickname: `Reader ${USER_TEXT}`, bio: USER_TEXT, isFootprintPaused: false },
      ratePublisher: { ...publisher, rating: 5, comment: USER_TEXT },
      getMyRating: publisher,
      listMyHelpfulVotes: publisher,
      rateApp: { ...app, rating: 5, comment: USER_TEXT },
      getMyAppRating: app,
      listMyAppHelpfulVotes: app,
      listUpdates: {},
      markUpdatesRead: { upToId: release.id },
      checkFollow: publisher,
      follow: { publisherId },
      listFollows: { publisherId },
      addRecord: { ...onApp, recordType: 'favorite' },
      listRecords: onApp,
      recordAppVisit: { applicationId },
      listFootprints: {},
      getRecordsOnPost: { id: post.id },
      createComment: { ...onApp, parentId: world.comment.id, content: USER_TEXT },
      listMyHiddenComments: onApp,
      sendToPublisher: { publisherId, content: USER_TEXT, clientId: 'one' },
      listUserMessages: { publisherId },
      listUserChats: {},
      getUserUnreadCount: {},
      userMarkRead: { messageId: world.answer.messageId },
      userMarkAllRead: { publisherId },
      userDeleteMessage: { messageId: world.answer.messageId },
      block: { publisherId: leaver.publisherId },
      listBlocks: {},
      unblock: { id: world.block.id },
      listSystemMessages: { onlyUnread: true },
      getSystemUnreadCount: {},
      getSystemMessage: { id: world.letter.id },
      markSystemMessage: { id: world.letter.id, isRead: true },
      markAllSystemMessagesRead: {},
      dismissSystemMessage: { id: world.letter.id },
      report: { targetType: 'message', targetId: world.answer.messageId, reason: 'abuse', note: USER_TEXT },
      listMyReports: {},
    }),
    ...as(owner, {
      getMyApplication: {},
      switchMode: {},
      getMyFigures: {},
      getMyNews: {},
      markNewsSeen: { kind: 'rating' },
      listMyHeldReplies: {},
      dismissRejection: {},
      listMyFollowers: {},
      listMyInteractions: {},
      listMyApps: {},
      createMyApp: newApp,
      getMyApp: { applicationId },
      updateMyApp: { applicationId, description: USER_TEXT },
      deleteMyApp: { applicationId: spare.apps[0].applicationId },
      listReceivedRatings: {},
      listMyReleases: { applicationId },
      listMyPosts: {},
      createPost: { title: USER_TEXT, content: USER_TEXT },
      getMyPost: { id: post.id },
      updatePost: { id: post.id, content: `${USER_TEXT} again` },
      replyToRating: { id: world.rating.id, reply: USER_TEXT },
      voteHelpful: { id: world.rating.id, isHelpful: true },
      sendToUser: { userId, content: USER_TEXT, clientId: 'two' },
      listPublisherMessages: { userId },
      listPublisherChats: {},
      getPublisherUnreadCount: {},
      publisherMarkRead: { messageId: world.question.messageId },
      publisherMarkAllRead: { userId },
      publisherDeleteMessage: { messageId: world.question.messageId },
      applyAsPublisher: { name: owner.name, summary: `${USER_TEXT} edit`, website: 'example.com' },
    }),
    ...as(offender, { listMySanctions: {}, appeal: { sanctionId: world.sanction.id, text: USER_TEXT } }),
    ...as(admin, {
      getCurrentStaff: {},
      getWaiting: {},
      getDashboard: { days: 7 },
      getAudienceSizes: {},
      getSiteText: {},
      listStaff: staffSearch,
      adminListApps: staffSearch,
      adminListCategories: staffSearch,
      adminListBanners: { ...staffSearch, isLive: true },
      adminListComments: staffSearch,
      adminListPosts: staffSearch,
      adminListRatings: { ...staffSearch, about: 'all', publisherId },
      adminListReleases: staffSearch,
      adminListCollections: staffSearch,
      adminListShelves: {},
      adminListUsers: { ...staffSearch, status: 'active' },
      adminListPublishers: { ...staffSearch, hasOwner: true },
      listPendingApplications: staffSearch,
      listCases: { ...staffSearch, isOpen: true },
      adminListSystemMessages: staffSearch,
      listWatchedWords: staffSearch,
      listSynonyms: staffSearch,
      listSearches: { ...staffSearch, foundNothing: false },
      listAuditLog: { ...staffSearch, since: plaza.timeIn(-1), until: plaza.timeIn(1e9) },
      exportApps: search,
      exportPublishers: search,
      exportUsers: { format: 'xlsx' },
      exportAuditLog: {},
      getImportTemplate: {},
      uploadFile: { file: new Blob([await picture().png().toBuffer()]) },
      updateSiteText: { names: { 'zh-CN': '广场', en: 'Square' }, logoUrl: image },
      createStaff: { username: 'hired', password: PASSWORD, role: 'ops' },
      getStaff: { id: colleague.staffId },
      updateStaff: { id: colleague.staffId, role: 'moderator', password: PASSWORD },
      deleteStaff: { id: colleague.staffId },
      resetSecondFactor: { id: enrolling.staffId },
      getStaffPolicy: {},
      updateStaffPolicy: { requiresSecondFactor: false },
      createCategory: { name: 'Games', altName: '游戏' },
      getCategory: { categoryId },
      updateCategory: { categoryId, name: 'Utilities' },
      previewCategoryMerge: { categoryId, moveTo: spare.category.categoryId },
      reorderCategories: { ids: [spare.category.categoryId] },
      deleteCategory: { categoryId: spare.category.categoryId, moveTo: categoryId },
      adminCreateApp: { ...newApp, imageUrl: image, publisherId: world.ownerless.id },
      adminGetApp: { applicationId },
      adminUpdateApp: { applicationId, title: 'Renamed by staff', displayOrder: 2 },
      bulkUpdateApps: { ids: [applicationId], isActive: true, categoryId },
      adminDeleteApp: { applicationId: spare.apps[1].applicationId },
      getHealthCounts: {},
      listAppHealth: { ids: '1,2' },
      getUpkeep: {},
      updateUpkeep: { checksLinks: false },
      readLink: { link: web.at('/') },
      startUpkeepJob: { chore: 'links', ids: [twin.applicationId], filter: { health: 'noIcon' } },
      listUpkeepJobs: {},
      listUpkeepFailures: { id: job.id },
      stopUpkeepJob: { id: job.id },
      previewAppMerge: merging,
      mergeApp: merging,
      createRelease: { ...app, version: '2.0', notes: 'Faster', releasedAt: plaza.timeIn(0) },
      updateRelease: { ...release, notesEn: 'Corrected' },
      deleteRelease: release,
      createCollection: { title: 'Summer', titleZh: '夏天', applicationIds: [applicationId] },
      adminGetCollection: collection,
      updateCollection: { ...collection, summary: 'Changed' },
      switchShelf: { id: 'newest', isOnHome: false },
      reorderShelves: { ids: ['rating'] },
      deleteCollection: collection,
      createBanner: { title: 'Summer', imageUrl: image, link: '/Home', startsAt: plaza.timeIn(0) },
      adminGetBanner: { id: world.banner.id },
      updateBanner: { id: world.banner.id, title: 'Autumn' },
      reorderBanners: { ids: [world.banner.id] },
      deleteBanner: { id: world.banner.id },
      sendSystemMessage: message,
      adminCreateSystemMessage: message,
      adminGetSystemMessage: { id: world.letter.id },
      adminUpdateSystemMessage: { id: world.letter.id, priority: 'high' },
      adminDeleteSystemMessage: { id: world.letter.id },
      createSynonym: { term: 'pics', meanings: ['photos'] },
      getSynonym: { id: world.synonym.id },
      updateSynonym: { id: world.synonym.id, meanings: ['weather', '天气'] },
      deleteSynonym: { id: world.synonym.id },
      createWatchedWord: { word: 'lottery', action: 'refuse' },
      getWatchedWord: { id: world.word.id },
      updateWatchedWord: { id: world.word.id, action: 'refuse' },
      deleteWatchedWord: { id: world.word.id },
      getApplicationDossier: { id: applicant.publisherId },
      reviewApplication: {
        id: applicant.publisherId,
        version: applicant.version,
        approved: false,
        reviewNote: 'Too thin',
      },
      takeBackReview: { id: applicant.publisherId, version: applicant.version + 1 },
      adminCreatePublisher: details,
      adminGetPublisher: publisher,
      refreshPublisherStats: publisher,
      adminUpdatePublisher: { id: world.ownerless.id, summary: 'Changed' },
      mergePublisher: { id: spare.publisher.id, intoId: world.ownerless.id },
      assignOwner: { id: world.ownerless.id, userId: spare.user.userId },
      setPublisherStatus: { id: world.ownerless.id, status: 'suspended', reason: 'Spam' },
      adminGetUser: { id: userId },
      listSanctionsOfUser: { id: offender.userId },
      adminChangeContact: { id: spare.user.userId, email: 'moved@example.com' },
      setUserStatus: {
        userId: spare.user.userId,
        status: 'suspended',
        reason: 'Spam',
        until: plaza.timeIn(1e9),
      },
      claimDeskItem: deskItem,
      addDeskNote: { ...deskItem, text: 'Looked' },
      listDeskNotes: deskItem,
      getCase: { id: world.report.id },
      decideCase: { id: world.report.id, version: world.report.version, decision: 'remove', reason: 'Spam' },
      takeBackCase: async () => ({
        id: world.report.id,
        version: (await admin.getCase(world.report)).version,
      }),
      moderateItem: {
        targetType: 'rating',
        targetId: world.rating.id,
        moderation: 'removed',
        reason: 'Rude',
      },
      deleteComment: { id: world.comment.id },
      deletePost: { id: post.id },
      deletePublisher: { id: leaver.publisherId },
      previewImport: { file: new Blob(['title,link,category\nImported,example.com,Tools\n']) },
      getImport: { id: 1 },
      async recheckImport() {
        await plaza.site.background.settled();
        return { id: 1, map: [{ name: 'category', column: 'tags' }], category: 'Other', keepOwned: true };
      },
      async applyImport() {
        await plaza.site.background.settled();
        return { id: 1, skipInvalid: false };
      },
    }),
    ...as(reader, {
      deleteMyRating: publisher,
      deleteMyAppRating: app,
      unfollow: { id: world.follow.id },
      deleteRecord: async () => ({ id: (await reader.addRecord({ ...onApp, recordType: 'like' })).id }),
      clearFootprints: {},
      clearRecords: { recordType: 'favorite' },
    }),
    ...as(leaver, { deleteMyAccount: {} }),
  ].map((stop) => ({
    ...stop,
    prepare: async () => (typeof stop.input === 'function' ? stop.input() : stop.input),
  }));
}
