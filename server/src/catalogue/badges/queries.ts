import { type SqlBool, sql } from 'kysely';
import { allOf, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { exists } from '../../platform/database/exists';
import type { Derived } from '../../services/counts/queries';
import { findDomainOver } from './domains';

// A badge is stored, so that lists can filter on it. It follows from the owner's proofs and from a link.

export const isVerified = sql<SqlBool>`apps."verifiedDomain" is not null`;

export const isAnyAppVerified = (db: Reader): Promise<boolean> =>
  exists(db.selectFrom('apps').where(isVerified));

/** A domain that none of a publisher's links lies under earns it nothing, so a look-alike of its real one does not. */
export const selectPublisherBadge = sql<string | null>`coalesce(publishers."websiteDomain",
  (select min(apps."verifiedDomain") from apps where apps."publisherId" = publishers.id and ${isVerified}))`.as(
  'verifiedDomain',
);

/** In the order that they were added. */
export async function listProvedDomains(db: Reader, userId: number | null): Promise<string[]> {
  if (userId === null) return [];
  const proofs = db.selectFrom('domainProofs').select('domain').where('userId', '=', userId);
  return (await proofs.where('isProved', '=', true).orderBy('id').execute()).map(({ domain }) => domain);
}

const proofsOfOwner = (ownerId: string): string =>
  `select 1 from "domainProofs" where "userId" = ${ownerId} and "isProved"`;
const OWNER_OF_APP = '(select "ownerId" from publishers where publishers.id = apps."publisherId")';

/** Call this after changing apps' links or publishers. */
export async function refreshAppBadges(
  tx: Writer,
  column: 'id' | 'publisherId',
  values: readonly number[],
): Promise<void> {
  const apps = await tx
    .selectFrom('apps')
    .select(['id', 'link', 'verifiedDomain', sql.raw<number | null>(OWNER_OF_APP).as('ownerId')])
    .where(
      allOf(isIn(column, values), sql`(${isVerified} or exists (${sql.raw(proofsOfOwner(OWNER_OF_APP))}))`),
    )
    .execute();
  const proved = new Map<number | null, string[]>();
  for (const { id, link, verifiedDomain: stored, ownerId } of apps) {
    const domains = proved.get(ownerId) ?? (await listProvedDomains(tx, ownerId));
    proved.set(ownerId, domains);
    const verifiedDomain = findDomainOver(link, domains);
    if (verifiedDomain !== stored)
      await tx.updateTable('apps').set({ verifiedDomain }).where('id', '=', id).execute();
  }
}

/** Call this after changing a publisher's owner or links, or its owner's proofs. Its apps follow. */
export async function refreshPublisherBadge(tx: Writer, id: number): Promise<void> {
  const { ownerId, website, appLink } = await tx
    .selectFrom('publishers')
    .select(['ownerId', 'website', 'appLink'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const domains = await listProvedDomains(tx, ownerId);
  const websiteDomain = findDomainOver(website, domains) ?? findDomainOver(appLink, domains);
  await tx.updateTable('publishers').set({ websiteDomain }).where('id', '=', id).execute();
  await refreshAppBadges(tx, 'publisherId', [id]);
}

const backedByProof = (table: string, column: string, ownerId: string): Derived => ({
  column,
  truth: () =>
    sql.raw(
      `(case when exists (${proofsOfOwner(ownerId)} and domain = ${table}."${column}") then ${table}."${column}" end)`,
    ),
});

/** For `plaza check`: no badge outlives its proof. */
export const appBadge = backedByProof('apps', 'verifiedDomain', OWNER_OF_APP);
export const publisherBadge = backedByProof('publishers', 'websiteDomain', 'publishers."ownerId"');
