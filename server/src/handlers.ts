import { staffRoutes } from './accounts/staff/routes';
import { systemMessageRoutes } from './accounts/system-messages/routes';
import { userRoutes } from './accounts/users/routes';
import { createKept } from './catalogue/apps/kept';
import { appRoutes } from './catalogue/apps/routes';
import { bannerRoutes } from './catalogue/banners/routes';
import { categoryRoutes } from './catalogue/categories/routes';
import { collectionRoutes } from './catalogue/collections/routes';
import { postRoutes } from './catalogue/posts/routes';
import { publisherRoutes } from './catalogue/publishers/routes';
import { releaseRoutes } from './catalogue/releases/routes';
import { siteRoutes } from './catalogue/site/routes';
import { chatRoutes } from './community/chat/routes';
import { commentRoutes } from './community/comments/routes';
import { followRoutes } from './community/follows/routes';
import { mailRoutes } from './community/mail/routes';
import { newsRoutes } from './community/news/routes';
import { profileRoutes } from './community/profiles/routes';
import { ratingRoutes } from './community/ratings/routes';
import { recordRoutes } from './community/records/routes';
import { updateRoutes } from './community/updates/routes';
import { caseRoutes } from './moderation/cases/routes';
import { claimRoutes } from './moderation/claims/routes';
import { deskRoutes } from './moderation/desk/routes';
import { proofRoutes } from './moderation/proofs/routes';
import { publisherReviewRoutes } from './moderation/publisher-review/routes';
import { sanctionRoutes } from './moderation/sanctions/routes';
import { suggestionRoutes } from './moderation/suggestions/routes';
import { accountDeletionRoutes } from './operations/account-deletion/routes';
import { auditRoutes } from './operations/audit-log/routes';
import { figureRoutes } from './operations/dashboard/routes';
import { dataDownloadRoutes } from './operations/data-download/routes';
import { eventRoutes } from './operations/events/routes';
import type { Streams } from './operations/events/streams';
import { exportRoutes } from './operations/exports/routes';
import { importRoutes } from './operations/imports/routes';
import { followingMerges } from './operations/merging/former-ids';
import { upkeepRoutes } from './operations/upkeep/routes';
import type { Handlers } from './platform/http/handler';
import type { Routes } from './platform/http/register-calls';
import { fileRoutes } from './services/files/routes';
import { synonymRoutes } from './services/search/synonyms/routes';
import { watchedWordRoutes } from './services/watched-words/routes';

/** The return type makes a call without a handler a compile error. */
export function allRoutes(streams: Streams, demo: Handlers<'demo'> | undefined): Routes {
  const kept = createKept();
  return {
    accountDeletion: accountDeletionRoutes,
    apps: followingMerges((site) => appRoutes(site, kept)),
    audit: auditRoutes,
    banners: bannerRoutes,
    cases: followingMerges(caseRoutes),
    categories: categoryRoutes,
    chat: chatRoutes,
    claims: followingMerges(claimRoutes),
    mail: mailRoutes,
    proofs: proofRoutes,
    suggestions: suggestionRoutes,
    collections: collectionRoutes,
    comments: followingMerges(commentRoutes),
    dataDownload: dataDownloadRoutes,
    desk: deskRoutes,
    events: (site) => eventRoutes(site, streams),
    exports: exportRoutes,
    figures: figureRoutes,
    files: fileRoutes,
    follows: followRoutes,
    imports: importRoutes,
    news: newsRoutes,
    posts: postRoutes,
    publishers: (site) => ({ ...publisherRoutes(site), ...publisherReviewRoutes(site) }),
    ratings: followingMerges(ratingRoutes),
    records: followingMerges(recordRoutes),
    releases: followingMerges((site) => ({ ...releaseRoutes(site), ...updateRoutes(site) })),
    sanctions: sanctionRoutes,
    site: (site) => siteRoutes(site, demo !== undefined),
    staff: staffRoutes,
    systemMessages: systemMessageRoutes,
    upkeep: upkeepRoutes,
    users: (site) => ({ ...userRoutes(site), ...profileRoutes(site) }),
    watchedWords: watchedWordRoutes,
    synonyms: synonymRoutes,
    demo: demo && (() => demo),
  };
}
