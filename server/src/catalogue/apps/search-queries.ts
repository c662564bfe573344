import { sql } from 'kysely';
import { allOf, isIn } from '../../platform/database/conditions';
import type { Writer } from '../../platform/database/database';
import type { AppFields } from '../../platform/database/tables';
import { indexDocuments, type SearchIndex } from '../../services/search/queries';
import { markForReindexing } from '../../services/search/reindex-queries';
import { bodyEntry, type Entry, gistEntry, hostEntry, joinEntries } from '../../services/search/tokens';
import { putAppFacets } from '../facets/index-queries';
import { facetsOf } from '../facets/values';
import { namesByKind, textsHeld } from './fields';

/** More than these are indexed after the commit, so that other writes need not wait for them. */
const MAX_REINDEXED_AT_ONCE = 500;

const distinct = (ids: readonly (number | null)[]): number[] => [...new Set(ids)].filter((id) => id !== null);

/** The names of each app's category, of that one's parent, and of its publisher. */
async function readNames(tx: Writer, apps: readonly AppFields[]): Promise<Entry[]> {
  const categories = await tx
    .selectFrom('categories')
    .leftJoin('categories as parent', 'parent.id', 'categories.parentId')
    .select(['categories.id', 'categories.name', 'categories.altName'])
    .select(['parent.name as parentName', 'parent.altName as parentAltName'])
    .where(allOf(isIn('categories.id', distinct(apps.map(({ categoryId }) => categoryId)))))
    .execute();
  const publishers = await tx
    .selectFrom('publishers')
    .select(['id', 'name'])
    .where(allOf(isIn('id', distinct(apps.map(({ publisherId }) => publisherId)))))
    .execute();
  const ofCategory = new Map(categories.map(({ id, ...names }) => [id, bodyEntry(Object.values(names))]));
  const ofPublisher = new Map(
    publishers.map(({ id, name }) => [id, bodyEntry([name, name.replace(/\s/g, '')])]),
  );
  return apps.map(({ categoryId, publisherId }) =>
    joinEntries([ofCategory.get(categoryId) ?? [], ofPublisher.get(publisherId ?? 0) ?? []].flat()),
  );
}

export const appSearch: SearchIndex<AppFields> = {
  name: 'appSearch',
  table: 'apps',
  titleColumns: namesByKind.title,
  entriesOf: (app) => [
    gistEntry(textsHeld(app, 'gist')),
    bodyEntry(textsHeld(app, 'words')),
    hostEntry(app.link),
    ...facetsOf(app).map(({ token }) => ({ tokens: ` ${token}`, words: [] })),
  ],
  readSurroundings: readNames,
  companion: { name: 'appFacets', put: putAppFacets },
};

/** Call this after renaming a category or a publisher, or moving apps to another one. */
export async function reindexApps(
  tx: Writer,
  column: 'id' | 'categoryId' | 'publisherId',
  values: readonly number[],
): Promise<void> {
  const apps = tx.selectFrom('apps').where(allOf(isIn(column, values)));
  const { count, firstId } = await apps
    .select([sql<number>`count(*)`.as('count'), sql<number>`min(id)`.as('firstId')])
    .executeTakeFirstOrThrow();
  if (count > MAX_REINDEXED_AT_ONCE) await markForReindexing(tx, appSearch, firstId);
  else await indexDocuments(tx, appSearch, await apps.selectAll().execute());
}

/** The same, for apps whose ids an update has just returned. */
export async function reindexMovedApps(tx: Writer, apps: readonly { id: number }[]): Promise<void> {
  const ids = apps.map(({ id }) => id).sort((a, b) => a - b);
  await reindexApps(tx, 'id', ids.slice(0, MAX_REINDEXED_AT_ONCE + 1));
}
