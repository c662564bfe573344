import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import { allOf, containsInAnyLanguage, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { orderOf, readPage } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import { isNotHidden } from '../../services/visibility/queries';

export type CollectionRow = Selectable<Tables['collections']>;
export type Collection = CollectionRow & Result<'adminGetCollection'>;

/** Adds the ids of each one's apps, in order. */
export async function withAppIds<Given extends CollectionRow>(
  db: Reader,
  collections: readonly Given[],
  which: 'all' | 'public',
): Promise<(Given & Collection)[]> {
  const members = await db
    .selectFrom('collectionApps')
    .select(['collectionId', 'appId'])
    .where(
      allOf(
        isIn(
          'collectionId',
          collections.map(({ id }) => id),
        ),
        which === 'public' && isNotHidden(db, 'appId'),
      ),
    )
    .orderBy('position')
    .execute();
  const filled = new Map(collections.map((row) => [row.id, { ...row, applicationIds: [] as number[] }]));
  for (const { collectionId, appId } of members) filled.get(collectionId)?.applicationIds.push(appId);
  return [...filled.values()];
}

export async function findCollection(
  db: Reader,
  id: number,
  which: 'all' | 'public' = 'all',
): Promise<Collection | undefined> {
  const rows = await db.selectFrom('collections').selectAll().where('id', '=', id).execute();
  return (await withAppIds(db, rows, which))[0];
}

export async function listPublicCollections(db: Reader, paging: PageRequest): Promise<Page<Collection>> {
  const hasPublicApps = sql<boolean>`exists (select 1 from "collectionApps"
    where "collectionId" = collections.id and ${isNotHidden(db, 'appId')})`;
  const shown = db
    .selectFrom('collections')
    .selectAll()
    .where(allOf(equals('isActive', true), hasPublicApps));
  const page = await readPage(shown, orderOf('collections', { sort: 'displayOrder' }, 'asc'), paging);
  return { ...page, data: await withAppIds(db, page.data, 'public') };
}

export async function listAllCollections(
  db: Reader,
  input: ParsedInput<'adminListCollections'>,
): Promise<Page<Collection>> {
  const matching = allOf(
    isIn('id', input.ids),
    equals('isActive', input.isActive),
    equals('isOnHome', input.isOnHome),
    input.keyword && containsInAnyLanguage(db, 'title', input.keyword),
  );
  const page = await readPage(
    db.selectFrom('collections').selectAll().where(matching),
    orderOf('collections', input, 'asc'),
    input,
  );
  return { ...page, data: await withAppIds(db, page.data, 'all') };
}

/** Goes before every other shelf. Arranged shelves count from 1. */
export async function insertCollection(
  tx: Writer,
  fields: Omit<Insertable<Tables['collections']>, 'displayOrder'>,
): Promise<number> {
  const displayOrder = sql<number>`(select coalesce(min("displayOrder"), 1) - 1 from collections where "displayOrder" < 1)`;
  const insert = tx.insertInto('collections').values({ ...fields, displayOrder });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

export async function updateCollectionRow(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['collections']>,
): Promise<void> {
  await tx
    .updateTable('collections')
    .set({ ...changes, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

export async function findMissingAppIds(db: Reader, appIds: readonly number[]): Promise<number[]> {
  const apps = await db
    .selectFrom('apps')
    .select('id')
    .where(allOf(isIn('id', appIds)))
    .execute();
  return appIds.filter((appId) => !apps.some(({ id }) => id === appId));
}

export async function replaceMembers(
  tx: Writer,
  collectionId: number,
  appIds: readonly number[],
): Promise<void> {
  await tx.deleteFrom('collectionApps').where('collectionId', '=', collectionId).execute();
  if (appIds.length === 0) return;
  await tx
    .insertInto('collectionApps')
    .values(appIds.map((appId, position) => ({ collectionId, appId, position })))
    .execute();
}

export async function deleteCollectionRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('collections').where('id', '=', id).execute();
}
