import type { Result } from '@plaza/shared-api';
import { getDomain } from 'tldts';
import type { User } from '../../accounts/users/queries';
import { listAppsOfPublisher } from '../../catalogue/apps/queries';
import { textsOf } from '../../catalogue/publishers/details';
import { areSimilar, cluesTo, skeletonOf } from '../../catalogue/publishers/lookalikes';
import type { PublisherApplication } from '../../catalogue/publishers/publisher-application-queries';
import type { Reader } from '../../platform/database/database';
import type { PublisherDetails } from '../../platform/database/tables';
import { before, DAY } from '../../platform/time';
import { findWatchedWords } from '../../services/watched-words/screening';
import { listNamesFitting, listPublishersLinkingTo } from './queries';

type WarningSign = Result<'getApplicationDossier'>['warnings'][number];

const NEW_ACCOUNT_AGE = 3 * DAY;
const MAX_OF_A_KIND = 3;
const FIRST_FEW = { page: 1, pageSize: MAX_OF_A_KIND };

function domainsOf({ website, appLink }: Pick<PublisherApplication, 'website' | 'appLink'>): string[] {
  return [
    ...new Set(
      [website, appLink].flatMap((link) => (link && getDomain(link, { allowPrivateDomains: true })) || []),
    ),
  ];
}

const sign = (
  kind: WarningSign['kind'],
  detail: string | null = null,
  publisherId: number | null = null,
): WarningSign => ({
  kind,
  detail,
  publisherId,
});

/** In what a publisher would show. `id` is the one that it is not compared with. */
export async function findDetailSigns(
  db: Reader,
  details: PublisherDetails & { id: number },
): Promise<WarningSign[]> {
  const [similar, shared]: [WarningSign[], WarningSign[]] = [[], []];
  const skeleton = skeletonOf(details.name);
  for (const { id, name, nameSkeleton } of await listNamesFitting(db, cluesTo(skeleton), details.id))
    if (areSimilar(skeleton, nameSkeleton)) similar.push(sign('similarName', name, id));
  for (const domain of domainsOf(details))
    for (const other of await listPublishersLinkingTo(db, domain, details.id))
      if (domainsOf(other).includes(domain))
        shared.push(sign('sharedDomain', `${domain} · ${other.name}`, other.id));
  const watched = (await findWatchedWords(db, textsOf(details))).map(({ word }) => sign('watchedWord', word));
  return [similar, shared, watched].flatMap((signs) => signs.slice(0, MAX_OF_A_KIND));
}

export function findAccountSigns({ now }: Reader, applicant: User): WarningSign[] {
  return [
    applicant.isSuspended && sign('suspended', applicant.suspensionReason),
    applicant.createdAt > before(now, NEW_ACCOUNT_AGE) && sign('newAccount'),
    applicant.hasPastSuspension && sign('pastSuspension'),
  ].filter((each) => each !== false);
}

export async function findWarningSigns(
  db: Reader,
  publisherApplication: PublisherApplication,
  applicant: User,
): Promise<WarningSign[]> {
  // Staff or an import gave them to whoever held the name, and approval makes them this applicant's.
  const given =
    publisherApplication.kind === 'new'
      ? (await listAppsOfPublisher(db, publisherApplication.id, FIRST_FEW)).data
      : [];
  return [
    ...(await findDetailSigns(db, publisherApplication)),
    ...given.map(({ title }) => sign('givenApp', title)),
    ...findAccountSigns(db, applicant),
  ].sort((a, b) => Number(b.kind === 'suspended') - Number(a.kind === 'suspended'));
}
