import type { Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { listForgivingly } from '../../services/search/forgiving/forgive';
import { apply, dismissRejection } from './apply';
import { publisherSearch } from './details';
import { assignOwner, createOwnerless, mergePublisher, refreshStats, updateOwnerless } from './manage';
import { findPublisherApplicationOfUser } from './publisher-application-queries';
import { findPublicPublisher, findPublisher, listAllPublishers, listPublicPublishers } from './queries';

export type ReviewCall =
  'listPendingApplications' | 'getApplicationDossier' | 'reviewApplication' | 'takeBackReview';

export function publisherRoutes(site: Site): Handlers<'publishers', ReviewCall> {
  const db = site.database.reader;
  return {
    applyAsPublisher({ caller, input, say }) {
      say({ 'zh-CN': '已提交审核', en: 'Submitted for review' });
      return apply(site, caller, input);
    },
    getMyApplication: async ({ caller }) => (await findPublisherApplicationOfUser(db, caller.userId)) ?? null,

    dismissRejection: ({ caller }) => dismissRejection(site, caller),
    listPublishers: ({ input }) =>
      listForgivingly(site.database, { index: publisherSearch }, input, (asked) =>
        listPublicPublishers(db, asked),
      ),
    getPublisher: async ({ input }) => found(await findPublicPublisher(db, input.id)),
    adminListPublishers: ({ input }) => listAllPublishers(db, input),
    refreshPublisherStats: ({ caller, input }) => refreshStats(site, caller, input.id),
    adminCreatePublisher: ({ caller, input }) => createOwnerless(site, caller, input),
    adminGetPublisher: async ({ input }) => found(await findPublisher(db, input.id)),
    adminUpdatePublisher: ({ caller, input }) => updateOwnerless(site, caller, input),
    mergePublisher: ({ caller, input }) => mergePublisher(site, caller, input),
    assignOwner: ({ caller, input }) => assignOwner(site, caller, input),
  };
}
