import type { Insertable } from 'kysely';
import { sql } from 'kysely';
import type { Writer } from '../../platform/database/database';
import type { AppFields, Tables } from '../../platform/database/tables';
import { indexDocuments } from '../../services/search/queries';
import { refreshVisibility } from '../../services/visibility/queries';
import { deleteOwnersAppReviews } from '../publishers/merge-queries';
import { appFieldNames, appSearch } from './fields';

type AppColumns = Pick<Insertable<Tables['apps']>, keyof AppFields>;

function toColumns(app: AppFields): AppColumns {
  const stored = (value: unknown): unknown => (Array.isArray(value) ? JSON.stringify(value) : value);
  return Object.fromEntries(appFieldNames.map((name) => [name, stored(app[name])])) as AppColumns;
}

/** An import works its search tokens out before it takes the write lock. */
type WrittenApp = AppFields & { tokens?: string };

async function settle(tx: Writer, apps: readonly (WrittenApp & { id: number })[]): Promise<void> {
  await indexDocuments(tx, appSearch, apps);
  await refreshVisibility(
    tx,
    'apps',
    'id',
    apps.map(({ id }) => id),
  );
}

/** Returns the new ids, in the order given. */
export async function insertApps(
  tx: Writer,
  apps: readonly WrittenApp[],
  isSelfListed = false,
): Promise<number[]> {
  if (apps.length === 0) return [];
  // `isPublic` is a guess that `settle` corrects. It is nearly always right, which saves writing each row twice.
  const rows = apps.map((app) => ({
    ...toColumns(app),
    isPublic: app.isActive,
    isSelfListed,
    createdAt: tx.now,
    updatedAt: tx.now,
  }));
  const inserted = await tx.insertInto('apps').values(rows).returning('id').execute();
  // Ids are given out in order, but `returning` promises no order.
  const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
  await settle(
    tx,
    apps.map((app, index) => ({ ...app, id: ids[index] as number })),
  );
  return ids;
}

/** Each app names the version that it was read at. Returns false if one has moved on, and the caller must roll back. */
export async function updateApps(
  tx: Writer,
  apps: readonly (WrittenApp & { id: number; version: number })[],
): Promise<boolean> {
  for (const app of apps) {
    const { numUpdatedRows } = await tx
      .updateTable('apps')
      .set({
        ...toColumns(app),
        // An app that staff give to another publisher is not that one's own work, and must outlive it.
        isSelfListed: sql`"isSelfListed" and coalesce("publisherId", 0) = ${app.publisherId ?? 0}`,
        version: app.version + 1,
        updatedAt: tx.now,
      })
      .where('id', '=', app.id)
      .where('version', '=', app.version)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
  }
  await settle(tx, apps);
  await deleteOwnersAppReviews(
    tx,
    'id',
    apps.map(({ id }) => id),
  );
  return true;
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
