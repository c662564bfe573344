import { admitsRole, calls } from '@plaza/shared-api';
import { expect, test } from 'vitest';
import { productCalls } from '../test-support/contract-calls';

// `access.test.ts` proves that the server obeys each call's `who`. These lists say what `who` must be, so they are
// written out and never derived: opening a call to someone shows up here, as a change to review.

const names = (text) => text.trim().split(/\s+/);

const guests = names(`
  countSearch countVisit downloadMyData getApp getBanner getComment getHealth getPost getProfile getPublicUser
  getPublisher getRandomNickname getRating getSite getSiteBrief listApps listBanners listCategories listComments
  listPosts listPublishers listRatings listRatingsByUser sendCode signIn signOut signUp staffSignIn
  staffSignOut getAppFacets getCollection getRelease listAppRatings listCollections listReleases listShelves
  listSimilarApps findAppsByLink unsubscribe`);

const users = names(`
  addRecord appeal applyAsPublisher block changeContact checkFollow clearFootprints clearRecords
  createComment createDownloadLink deleteComment deleteMyAccount deleteMyRating deletePublisher
  deleteRecord dismissRejection dismissSystemMessage exportMyData follow getLatestRecords getMyApplication
  getMyRating getRecordsOnPost
  getSystemMessage getSystemUnreadCount getUnreadCounts getUserStats getUserUnreadCount listActivity
  listBlocks listFollows listFootprints listMyHelpfulVotes listMyHiddenComments listMyReports
  listMySanctions listRecords listSystemMessages listUserChats listUserMessages markAllSystemMessagesRead
  markSystemMessage openEvents ratePublisher recordAppVisit report sendToPublisher switchMode unblock
  unfollow updateProfile uploadFile userDeleteMessage userMarkAllRead userMarkRead voteHelpful
  deleteMyAppRating getMyAppRating listMyAppHelpfulVotes listUpdates markUpdatesRead rateApp
  getClaimOffer listMyClaims submitClaim withdrawClaim addDomain checkDomain listMyDomains removeDomain
  listMySuggestions suggest getMailChoices updateMailChoices`);

const publishers = names(`
  createMyApp createPost deleteMyApp deletePost getMyApp getMyFigures getMyNews getMyPost
  getPublisherUnreadCount listMyApps listMyFollowers listMyHeldReplies listMyInteractions listMyPosts
  listPublisherChats listPublisherMessages markNewsSeen publisherDeleteMessage publisherMarkAllRead
  publisherMarkRead replyToRating sendToUser updateMyApp updatePost
  createRelease deleteRelease listMyReleases listReceivedRatings updateRelease claimApp listMyAppFigures`);

const allStaff = names(`
  adminGetApp adminGetPublisher adminGetUser adminListApps adminListCategories adminListPublishers
  adminListUsers assignOwner changeOwnPassword confirmEnrolment exportApps exportPublishers exportUsers
  getCategory getCurrentStaff getDashboard getSecondFactor getWaiting listSearches refreshPublisherStats
  removeSecondFactor renewRecoveryCodes startEnrolment uploadFile adminListReleases
  getHealthCounts listAppHealth`);

const moderators = names(`
  addDeskNote adminCreateSystemMessage adminListComments adminListPosts adminListRatings claimDeskItem
  createWatchedWord decideCase deleteComment deletePost deleteWatchedWord getApplicationDossier getCase
  getWatchedWord listCases listDeskNotes listPendingApplications listSanctionsOfUser listWatchedWords
  moderateItem reviewApplication sendSystemMessage setPublisherStatus setUserStatus takeBackCase
  takeBackReview updateWatchedWord decideClaim getClaim listClaims takeBackClaim`);

const ops = names(`
  adminCreateApp adminCreatePublisher adminCreateSystemMessage adminDeleteApp adminDeleteSystemMessage
  adminGetBanner adminGetSystemMessage adminListBanners adminListSystemMessages adminUpdateApp
  adminUpdatePublisher adminUpdateSystemMessage applyImport bulkUpdateApps createBanner createCategory
  deleteBanner deleteCategory getAudienceSizes getImport getImportTemplate getSiteText mergePublisher
  previewCategoryMerge previewImport recheckImport reorderBanners reorderCategories sendSystemMessage updateBanner
  updateCategory updateSiteText adminGetCollection adminListCollections adminListShelves createCollection
  createRelease deleteCollection deleteRelease reorderShelves switchShelf updateCollection updateRelease
  getUpkeep listUpkeepFailures listUpkeepJobs mergeApp previewAppMerge readLink startUpkeepJob stopUpkeepJob
  updateUpkeep createSynonym deleteSynonym getSynonym listSynonyms updateSynonym
  addSuggestionNote claimSuggestion decideSuggestion getSuggestion listSuggestionNotes listSuggestions
  takeBackSuggestion`);

const adminsAlone = names(`
  adminChangeContact createStaff deletePublisher deleteStaff exportAuditLog getStaff getStaffPolicy
  listAuditLog listStaff resetSecondFactor updateStaff updateStaffPolicy getClaimRules updateClaimRules`);

test.for([
  ['guests', (call) => call.who.includes('any'), guests],
  ['users', (call) => call.who.includes('user'), users],
  ['publishers', (call) => call.who.includes('pub'), publishers],
  ['moderators', (call) => admitsRole(call, 'moderator'), [...allStaff, ...moderators]],
  ['ops', (call) => admitsRole(call, 'ops'), [...allStaff, ...ops]],
  ['admins', (call) => admitsRole(call, 'admin'), [...allStaff, ...moderators, ...ops, ...adminsAlone]],
])('the calls open to %s are the listed ones', ([, admits, listed]) => {
  expect(productCalls.filter((name) => admits(calls[name])).sort()).toEqual([...new Set(listed)].sort());
});
