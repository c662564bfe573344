import { type RawBuilder, sql } from 'kysely';
import type { Reader } from '../../platform/database/database';
import { isPublic, type ListedTable } from '../../services/visibility/queries';

export interface Changed {
  id: number;
  changedAt: Date;
}

const appChange = sql<Date>`case when apps."lastReleasedAt" > apps."updatedAt"
  then apps."lastReleasedAt" else apps."updatedAt" end`;

/** A publisher's page opens on its apps, and it keeps no time of its own last edit. */
const lastChanges: Record<ListedTable, RawBuilder<Date>> = {
  apps: appChange,
  posts: sql`posts."createdAt"`,
  publishers: sql`coalesce(
    (select max(apps."updatedAt") from apps where apps."publisherId" = publishers.id and ${isPublic('apps')}),
    publishers."createdAt")`,
};

export function listPublicChanges(
  db: Reader,
  table: ListedTable,
  after: number,
  upTo: number,
): Promise<Changed[]> {
  return db
    .selectFrom(table)
    .select(['id', lastChanges[table].as('changedAt')])
    .where(isPublic(table))
    .where('id', '>', after)
    .where('id', '<=', upTo)
    .orderBy('id')
    .execute();
}

/** The categories that hold public apps themselves. */
export function listCategoryChanges(db: Reader): Promise<(Changed & { parentId: number | null })[]> {
  return db
    .selectFrom('apps')
    .innerJoin('categories', 'categories.id', 'apps.categoryId')
    .select(['categories.id', 'categories.parentId', sql<Date>`max(${appChange})`.as('changedAt')])
    .where(isPublic('apps'))
    .groupBy('categories.id')
    .orderBy('categories.id')
    .execute();
}

export function listCollectionChanges(db: Reader): Promise<Changed[]> {
  return db
    .selectFrom('collections')
    .innerJoin('collectionApps', 'collectionApps.collectionId', 'collections.id')
    .innerJoin('apps', 'apps.id', 'collectionApps.appId')
    .select(['collections.id', sql<Date>`max(${appChange})`.as('changedAt')])
    .where('collections.isActive', '=', true)
    .where(isPublic('apps'))
    .groupBy('collections.id')
    .orderBy('collections.id')
    .execute();
}
