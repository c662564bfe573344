import { accountDeletionSchemas } from './account-deletion/schemas';
import { appSchemas } from './apps/schemas';
import { auditSchemas } from './audit/schemas';
import { bannerSchemas } from './banners/schemas';
import type { SchemasFor } from './call-schema';
import type { calls } from './calls';
import { caseSchemas } from './cases/schemas';
import { categorySchemas } from './categories/schemas';
import { chatSchemas } from './chat/schemas';
import { claimSchemas } from './claims/schemas';
import { collectionSchemas } from './collections/schemas';
import { commentSchemas } from './comments/schemas';
import { dataDownloadSchemas } from './data-download/schemas';
import { demoSchemas } from './demo/schemas';
import { deskSchemas } from './desk/schemas';
import { eventSchemas } from './events/schemas';
import { exportSchemas } from './exports/schemas';
import { figureSchemas } from './figures/schemas';
import { fileSchemas } from './files/schemas';
import { followSchemas } from './follows/schemas';
import { importSchemas } from './imports/schemas';
import { mailSchemas } from './mail/schemas';
import { newsSchemas } from './news/schemas';
import { postSchemas } from './posts/schemas';
import { proofSchemas } from './proofs/schemas';
import { publisherSchemas } from './publishers/schemas';
import { ratingSchemas } from './ratings/schemas';
import { recordSchemas } from './records/schemas';
import { releaseSchemas } from './releases/schemas';
import { sanctionSchemas } from './sanctions/schemas';
import { siteSchemas } from './site/schemas';
import { staffSchemas } from './staff/schemas';
import { suggestionSchemas } from './suggestions/schemas';
import { synonymSchemas } from './synonyms/schemas';
import { systemMessageSchemas } from './system-messages/schemas';
import { upkeepSchemas } from './upkeep/schemas';
import { userSchemas } from './users/schemas';
import { watchedWordSchemas } from './watched-words/schemas';

export type { CallSchema } from './call-schema';
export { failure, successOf } from './envelope';
export type { FieldRule } from './fields';
export * as fields from './fields';

export const schemas = {
  ...appSchemas,
  ...auditSchemas,
  ...bannerSchemas,
  ...caseSchemas,
  ...categorySchemas,
  ...chatSchemas,
  ...collectionSchemas,
  ...commentSchemas,
  ...dataDownloadSchemas,
  ...demoSchemas,
  ...deskSchemas,
  ...eventSchemas,
  ...exportSchemas,
  ...figureSchemas,
  ...fileSchemas,
  ...followSchemas,
  ...importSchemas,
  ...accountDeletionSchemas,
  ...newsSchemas,
  ...postSchemas,
  ...publisherSchemas,
  ...ratingSchemas,
  ...recordSchemas,
  ...releaseSchemas,
  ...sanctionSchemas,
  ...siteSchemas,
  ...staffSchemas,
  ...systemMessageSchemas,
  ...upkeepSchemas,
  ...userSchemas,
  ...watchedWordSchemas,
  ...synonymSchemas,
  ...mailSchemas,
  ...suggestionSchemas,
  ...proofSchemas,
  ...claimSchemas,
} satisfies SchemasFor<typeof calls>;
