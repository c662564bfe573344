import { accountDeletionCalls } from './account-deletion/calls';
import { appCalls } from './apps/calls';
import { auditCalls } from './audit/calls';
import { bannerCalls } from './banners/calls';
import { caseCalls } from './cases/calls';
import { categoryCalls } from './categories/calls';
import { chatCalls } from './chat/calls';
import { claimCalls } from './claims/calls';
import { collectionCalls } from './collections/calls';
import { commentCalls } from './comments/calls';
import { dataDownloadCalls } from './data-download/calls';
import { demoCalls } from './demo/calls';
import { deskCalls } from './desk/calls';
import { eventCalls } from './events/calls';
import { exportCalls } from './exports/calls';
import { figureCalls } from './figures/calls';
import { fileCalls } from './files/calls';
import { followCalls } from './follows/calls';
import { importCalls } from './imports/calls';
import { mailCalls } from './mail/calls';
import { newsCalls } from './news/calls';
import { postCalls } from './posts/calls';
import { proofCalls } from './proofs/calls';
import { publisherCalls } from './publishers/calls';
import { ratingCalls } from './ratings/calls';
import { recordCalls } from './records/calls';
import { releaseCalls } from './releases/calls';
import { sanctionCalls } from './sanctions/calls';
import { siteCalls } from './site/calls';
import { staffCalls } from './staff/calls';
import { suggestionCalls } from './suggestions/calls';
import { synonymCalls } from './synonyms/calls';
import { systemMessageCalls } from './system-messages/calls';
import { upkeepCalls } from './upkeep/calls';
import { userCalls } from './users/calls';
import { watchedWordCalls } from './watched-words/calls';

export const callsByDomain = {
  accountDeletion: accountDeletionCalls,
  apps: appCalls,
  audit: auditCalls,
  banners: bannerCalls,
  cases: caseCalls,
  categories: categoryCalls,
  chat: chatCalls,
  collections: collectionCalls,
  comments: commentCalls,
  dataDownload: dataDownloadCalls,
  demo: demoCalls,
  desk: deskCalls,
  events: eventCalls,
  exports: exportCalls,
  figures: figureCalls,
  files: fileCalls,
  follows: followCalls,
  imports: importCalls,
  news: newsCalls,
  posts: postCalls,
  publishers: publisherCalls,
  ratings: ratingCalls,
  records: recordCalls,
  releases: releaseCalls,
  sanctions: sanctionCalls,
  site: siteCalls,
  staff: staffCalls,
  systemMessages: systemMessageCalls,
  upkeep: upkeepCalls,
  users: userCalls,
  watchedWords: watchedWordCalls,
  synonyms: synonymCalls,
  mail: mailCalls,
  suggestions: suggestionCalls,
  proofs: proofCalls,
  claims: claimCalls,
};

export const calls = {
  ...appCalls,
  ...auditCalls,
  ...bannerCalls,
  ...caseCalls,
  ...categoryCalls,
  ...chatCalls,
  ...collectionCalls,
  ...commentCalls,
  ...dataDownloadCalls,
  ...demoCalls,
  ...deskCalls,
  ...eventCalls,
  ...exportCalls,
  ...figureCalls,
  ...fileCalls,
  ...followCalls,
  ...importCalls,
  ...accountDeletionCalls,
  ...newsCalls,
  ...postCalls,
  ...publisherCalls,
  ...ratingCalls,
  ...recordCalls,
  ...releaseCalls,
  ...sanctionCalls,
  ...siteCalls,
  ...staffCalls,
  ...systemMessageCalls,
  ...upkeepCalls,
  ...userCalls,
  ...watchedWordCalls,
  ...synonymCalls,
  ...mailCalls,
  ...suggestionCalls,
  ...proofCalls,
  ...claimCalls,
};

export type Domain = keyof typeof callsByDomain;
export type CallName = keyof typeof calls;
export type CallNameIn<D extends Domain> = D extends Domain
  ? keyof (typeof callsByDomain)[D] & CallName
  : never;

export const callNames = Object.keys(calls) as CallName[];
