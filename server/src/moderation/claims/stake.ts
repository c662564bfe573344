import type { Result } from '@plaza/shared-api';
import { isEmail } from '../../accounts/users/contact';
import { findUser } from '../../accounts/users/queries';
import { listPublicAppIds } from '../../catalogue/apps/public-queries';
import { findDomainOver, provableDomainsOf, registeredDomainOf } from '../../catalogue/badges/domains';
import { listProvedDomains } from '../../catalogue/badges/queries';
import type { Reader } from '../../platform/database/database';
import type { Endorsed } from '../../platform/database/tables/columns';
import type { ClaimTarget } from '../../platform/moderation-hooks';
import { found } from '../../platform/refusal';
import { type AppAtStake, findClaimBy, listAppsAtStake } from './queries';
import { listRivals } from './rivals';
import { readStanding, type Standing } from './target';
import { requiresTwoModerators } from './two-moderators';

const SHOWN_APPS = 50;
const OFFERED_DOMAINS = 8;

/** A publisher with no apps stands or falls by its website. */
const linksOf = (apps: readonly AppAtStake[], { publisher }: Standing): string[] =>
  apps.length > 0 ? apps.map(({ link }) => link) : publisher?.website ? [publisher.website] : [];

const describeApps = (
  apps: readonly AppAtStake[],
  proved: readonly string[],
): Result<'getClaimOffer'>['apps'] =>
  apps.slice(0, SHOWN_APPS).map((app) => ({
    ...app,
    provedDomain: findDomainOver(app.link, proved),
    isOnSharedHost: !registeredDomainOf(app.link),
  }));

async function findEmailDomain(contact: string, links: readonly string[]): Promise<string | null> {
  const domain = isEmail(contact) && contact.slice(contact.lastIndexOf('@') + 1);
  if (!domain || !links.some((link) => findDomainOver(link, [domain]))) return null;
  // Loaded on first use, since it lists thousands.
  const { default: publicServices } = await import('email-providers/all.json', { with: { type: 'json' } });
  return [domain, registeredDomainOf(domain)].some((each) => each && publicServices.includes(each))
    ? null
    : domain;
}

/** For the desk. An application under an ownerless publisher's name is judged by the same. */
export async function readStake(
  db: Reader,
  target: ClaimTarget,
  { userId, endorserId, endorserName }: Endorsed & { userId: number },
): Promise<Result<'getClaim'>['stake']> {
  const [apps, proved] = [await listAppsAtStake(db, target), await listProvedDomains(db, userId)];
  const links = linksOf(apps, await readStanding(db, target));
  const covering = links.map((link) => findDomainOver(link, proved));
  const isProved = links.length > 0 && covering.every(Boolean);
  return {
    apps: describeApps(apps, proved),
    appCount: apps.length,
    provedCount: apps.length > 0 ? covering.filter(Boolean).length : 0,
    isProved,
    unrelatedDomains: proved.filter((domain) => !links.some((link) => findDomainOver(link, [domain]))),
    emailDomain: await findEmailDomain(found(await findUser(db, userId)).contact, links),
    rivals: await listRivals(db, target, userId),
    needsTwoModerators: !isProved && (await requiresTwoModerators(db)),
    endorser: endorserId && endorserName ? { staffId: endorserId, staffName: endorserName } : null,
  };
}

const hasOneApp = async (db: Reader, publisherId: number): Promise<boolean> =>
  (await listPublicAppIds(db, { publisherId, sort: 'featured', page: 1, pageSize: 1 })).total === 1;

/** For the claimant, who sees only what is public. */
export async function readOffer(
  db: Reader,
  userId: number,
  target: ClaimTarget,
): Promise<Result<'getClaimOffer'>> {
  const standing = await readStanding(db, target);
  const apps = (await listAppsAtStake(db, target)).filter(({ isPublic }) => isPublic);
  const wider =
    target.appId && standing.publisher ? { appId: null, publisherId: standing.publisher.id } : undefined;
  return {
    isOnlyApp: wider !== undefined && (await hasOneApp(db, wider.publisherId)),
    isPublisherClaimed: wider !== undefined && (await findClaimBy(db, userId, wider))?.state === 'pending',
    ...found(standing.isPublic ? standing : undefined),
    publisher: standing.publisher ?? null,
    apps: describeApps(apps, await listProvedDomains(db, userId)),
    appCount: apps.length,
    domains: [...new Set(linksOf(apps, standing).flatMap(provableDomainsOf))].slice(0, OFFERED_DOMAINS),
    claim: (await findClaimBy(db, userId, target)) ?? null,
  };
}
