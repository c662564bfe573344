import type { Insertable } from 'kysely';
import { sql } from 'kysely';
import { allOf, isIn } from '../../platform/database/conditions';
import type { Writer } from '../../platform/database/database';
import type { AppFields, Tables } from '../../platform/database/tables';
import { indexDocuments } from '../../services/search/queries';
import { refreshVisibility } from '../../services/visibility/queries';
import { refreshAppBadges } from '../badges/queries';
import { deleteOwnersAppReviews } from '../publishers/merge-queries';
import { appFieldNames } from './fields';
import { appSearch, reindexApps } from './search-queries';

type AppColumns = Pick<Insertable<Tables['apps']>, keyof AppFields>;

function toColumns(app: AppFields, names = appFieldNames): AppColumns {
  const columns: Record<string, unknown> = {};
  for (const name of names) columns[name] = Array.isArray(app[name]) ? JSON.stringify(app[name]) : app[name];
  return columns as AppColumns;
}

/** Most lists fill few of the fields, and each value left to its column's default is one fewer to send. */
const namesInUse = (apps: readonly AppFields[]): (keyof AppFields)[] =>
  appFieldNames.filter((name) =>
    apps.some(({ [name]: value }) => (Array.isArray(value) ? value.length > 0 : value !== null)),
  );

interface WriteOptions {
  /** The caller marks them for `reindexing.ts`. */
  indexesLater?: boolean;
}

async function settle(
  tx: Writer,
  apps: readonly (AppFields & { id: number })[],
  options: WriteOptions,
): Promise<void> {
  if (!options.indexesLater) await indexDocuments(tx, appSearch, apps);
  const ids = apps.map(({ id }) => id);
  await refreshVisibility(tx, 'apps', 'id', ids);
  await refreshAppBadges(tx, 'id', ids);
}

/** Returns the new ids, in the order given. */
export async function insertApps(
  tx: Writer,
  apps: readonly AppFields[],
  { isSelfListed = false, ...options }: WriteOptions & { isSelfListed?: boolean } = {},
): Promise<number[]> {
  if (apps.length === 0) return [];
  const names = namesInUse(apps);
  // `isPublic` is a guess that `settle` corrects. It is nearly always right, which saves writing each row twice.
  const rows = apps.map((app) =>
    Object.assign(toColumns(app, names), {
      isPublic: app.isActive,
      isSelfListed,
      createdAt: tx.now,
      updatedAt: tx.now,
    }),
  );
  const inserted = await tx.insertInto('apps').values(rows).returning('id').execute();
  // Ids are given out in order, but `returning` promises no order.
  const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
  await settle(
    tx,
    apps.map((app, index) => ({ ...app, id: ids[index] as number })),
    options,
  );
  return ids;
}

/** Each app names the version that it was read at. Returns false, and writes nothing, if one has moved on. */
export async function updateApps(
  tx: Writer,
  apps: readonly (AppFields & { id: number; version: number })[],
  options: WriteOptions = {},
): Promise<boolean> {
  if (apps.length === 0) return true;
  const ids = apps.map(({ id }) => id);
  const stored = await tx
    .selectFrom('apps')
    .select(['id', 'version'])
    .where(allOf(isIn('id', ids)))
    .execute();
  const versions = new Map(stored.map(({ id, version }) => [id, version]));
  if (apps.some(({ id, version }) => versions.get(id) !== version)) return false;

  const rows = apps.map((app) =>
    Object.assign(toColumns(app), {
      id: app.id,
      version: app.version + 1,
      createdAt: tx.now,
      updatedAt: tx.now,
    }),
  );
  const changes = Object.fromEntries(
    Object.keys(rows[0] ?? {}).flatMap((name) =>
      name === 'id' || name === 'createdAt' ? [] : [[name, sql.id('excluded', name)]],
    ),
  );
  // Every row conflicts. It is the one way that both engines have to change many rows, each to its own values.
  await tx
    .insertInto('apps')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        ...changes,
        // An app that staff give to another publisher is not that one's own work, and must outlive it.
        isSelfListed: sql`apps."isSelfListed" and coalesce(apps."publisherId", 0) = coalesce(excluded."publisherId", 0)`,
      }),
    )
    .execute();
  await settle(tx, apps, options);
  await deleteOwnersAppReviews(tx, 'id', ids);
  return true;
}

const MOVED_AT_ONCE = 1024;

/** Gives catalogue apps to another publisher, or to none. It is no edit, so `updatedAt` stays. */
export async function moveApps(
  tx: Writer,
  appIds: readonly number[],
  publisherId: number | null,
): Promise<void> {
  for (let start = 0; start < appIds.length; start += MOVED_AT_ONCE) {
    const ids = appIds.slice(start, start + MOVED_AT_ONCE);
    await tx
      .updateTable('apps')
      .set((eb) => ({ publisherId, version: eb('version', '+', 1) }))
      .where(allOf(isIn('id', ids)))
      .execute();
    await reindexApps(tx, 'id', ids);
    await refreshVisibility(tx, 'apps', 'id', ids);
    await refreshAppBadges(tx, 'id', ids);
    await deleteOwnersAppReviews(tx, 'id', ids);
  }
}

export async function deleteAppRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('apps').where('id', '=', id).execute();
}

/**
 * Call this first in a transaction that changes many apps. Otherwise any visit or like
 * meanwhile would make it start again, and on a busy site it would never finish.
 */
export async function reserveCatalogue(tx: Writer): Promise<void> {
  for (const statement of tx.dialect.reserve(['apps', 'publishers', 'categories']))
    await statement.execute(tx);
}

export async function deleteSelfListedApps(tx: Writer, publisherId: number): Promise<void> {
  await tx
    .deleteFrom('apps')
    .where('publisherId', '=', publisherId)
    .where('isSelfListed', '=', true)
    .execute();
}
