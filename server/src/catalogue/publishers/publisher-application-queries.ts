import type { Result } from '@plaza/shared-api';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import type { PublisherStatus, Tables } from '../../platform/database/tables';
import type { Endorsed } from '../../platform/database/tables/columns';
import { nameKey } from '../../platform/name-key';
import { isPublic } from '../../services/visibility/queries';

type PublisherApplicationRow = Selectable<Tables['publisherApplications']>;
export type PublisherApplication = PublisherApplicationRow & Result<'applyAsPublisher'>;

type WithAlias = Tables & { publisherApplication: Tables['publisherApplications'] };

const queuePosition = sql<number | null>`case when "publisherApplication".state = 'pending' then (
  select count(*) from "publisherApplications" as ahead
  where ahead.state = 'pending'
    and (ahead."submittedAt", ahead."publisherId") <= ("publisherApplication"."submittedAt", "publisherApplication"."publisherId")
) end`;

const isOwner = sql`coalesce(publishers."ownerId" = "publisherApplication"."userId", false)`;

export function selectPublisherApplications(
  db: Reader,
): SelectQueryBuilder<WithAlias, 'publisherApplication' | 'publishers', PublisherApplication> {
  return db
    .selectFrom('publisherApplications as publisherApplication')
    .innerJoin('publishers', 'publishers.id', 'publisherApplication.publisherId')
    .selectAll('publisherApplication')
    .select([
      'publishers.id',
      sql<PublisherStatus>`case when ${isOwner} and publishers.status = 'suspended' then 'suspended' else "publisherApplication".state end`.as(
        'status',
      ),
      sql<boolean>`${isOwner} and ${isPublic('publishers')}`.as('isPublic'),
      queuePosition.as('queuePosition'),
    ]);
}

export function findPublisherApplicationOfUser(
  db: Reader,
  userId: number,
): Promise<PublisherApplication | undefined> {
  return selectPublisherApplications(db).where('publisherApplication.userId', '=', userId).executeTakeFirst();
}

/** Rejected claims may linger beside a later application, which has a higher version. */
export function findLatestPublisherApplication(
  db: Reader,
  publisherId: number,
): Promise<PublisherApplication | undefined> {
  return selectPublisherApplications(db)
    .where('publisherApplication.publisherId', '=', publisherId)
    .orderBy('publisherApplication.version', 'desc')
    .executeTakeFirst();
}

export function findPendingByName(db: Reader, name: string): Promise<PublisherApplication | undefined> {
  return selectPublisherApplications(db)
    .where('publisherApplication.state', '=', 'pending')
    .where('publisherApplication.nameKey', '=', nameKey(name))
    .executeTakeFirst();
}

export async function putPublisherApplication(
  tx: Writer,
  fields: Omit<PublisherApplicationRow, 'nameKey' | 'isDismissed' | keyof Endorsed>,
): Promise<void> {
  const row = {
    ...fields,
    nameKey: nameKey(fields.name),
    isDismissed: false,
    endorserId: null,
    endorserName: null,
  };
  await tx
    .insertInto('publisherApplications')
    .values(row)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(row))
    .execute();
}

export async function markRejectionDismissed(tx: Writer, userId: number): Promise<void> {
  await tx
    .updateTable('publisherApplications')
    .set({ isDismissed: true })
    .where('userId', '=', userId)
    .where('state', '=', 'rejected')
    .execute();
}

export async function deletePublisherApplication(tx: Writer, userId: number): Promise<void> {
  await tx.deleteFrom('publisherApplications').where('userId', '=', userId).execute();
}
