import { type Selectable, sql } from 'kysely';
import { selectApps } from '../../catalogue/apps/queries';
import type { AppRow } from '../../catalogue/apps/shapes';
import { allOf, anyOf, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { isCategoryShown } from '../../services/visibility/queries';
import type { Mark } from './marks';

export type ImportRow = Selectable<Tables['imports']>;

/** The apps that a batch of rows may mean, oldest first. Many apps can share a title, so the link narrows it. */
export function findCandidates(
  db: Reader,
  ids: readonly number[],
  titles: readonly string[],
  links: readonly string[],
): Promise<AppRow[]> {
  return selectApps(db)
    .where(anyOf(isIn('id', ids), allOf(isIn('title', titles), isIn('link', links))))
    .orderBy('id')
    .execute();
}

export function readMarks(db: Reader, identities: readonly string[]): Promise<(Mark & { appId: number })[]> {
  return db
    .selectFrom('importMarks')
    .selectAll()
    .where(allOf(isIn('identity', identities)))
    .execute();
}

export async function putMarks(tx: Writer, marks: readonly (Mark & { appId: number })[]): Promise<void> {
  // Two stored apps may share an identity, and PostgreSQL lets one statement change a row only once.
  const distinct = [...new Map(marks.map((mark) => [`${mark.identity} ${mark.origin}`, mark])).values()];
  await tx
    .insertInto('importMarks')
    .values(distinct.map((mark) => ({ ...mark, digests: JSON.stringify(mark.digests) })))
    .onConflict((conflict) =>
      conflict
        .columns(['identity', 'origin'])
        .doUpdateSet({ appId: sql`excluded."appId"`, digests: sql`excluded.digests` }),
    )
    .execute();
}

export function readCategories(
  db: Reader,
): Promise<{ id: number; name: string; parentId: number | null; isShown: boolean }[]> {
  return db
    .selectFrom('categories')
    .select(['id', 'name', 'parentId', isCategoryShown.as('isShown')])
    .execute();
}

export function listAppsAfter(db: Reader, id: number): Promise<Pick<AppRow, 'title' | 'link'>[]> {
  return db.selectFrom('apps').select(['title', 'link']).where('id', '>', id).execute();
}

export type KnownPublisher = Pick<Selectable<Tables['publishers']>, 'id' | 'status' | 'isPublic'>;

export async function readPublishersByKey(db: Reader): Promise<Map<string, KnownPublisher>> {
  const publishers = await db
    .selectFrom('publishers')
    .select(['id', 'nameKey', 'status', 'isPublic'])
    .execute();
  const aliases = await db
    .selectFrom('publisherAliases as alias')
    .innerJoin('publishers', 'publishers.id', 'alias.publisherId')
    .select(['id', 'alias.nameKey', 'status', 'isPublic'])
    .execute();
  // A present name wins over a former one.
  return new Map([...aliases, ...publishers].map((publisher) => [publisher.nameKey, publisher]));
}

export function insertImport(tx: Writer, key: string): Promise<ImportRow> {
  return tx.insertInto('imports').values({ key, createdAt: tx.now }).returningAll().executeTakeFirstOrThrow();
}

export function findImport(db: Reader, id: number): Promise<ImportRow | undefined> {
  return db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
}

/** False if it was being applied already. */
export async function markApplying(tx: Writer, id: number): Promise<boolean> {
  return (
    (
      await tx
        .updateTable('imports')
        .set({ isApplying: true })
        .where('id', '=', id)
        .where('isApplying', '=', false)
        .executeTakeFirstOrThrow()
    ).numUpdatedRows > 0n
  );
}

export function deleteImportsBefore(tx: Writer, time: Date): Promise<ImportRow[]> {
  return tx.deleteFrom('imports').where('createdAt', '<', time).returningAll().execute();
}
