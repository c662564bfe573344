import type { Writer } from '../platform/database/database';
import { putSearchRows } from '../search/queries';
import { documentTokens } from '../search/tokens';

export interface AppFields {
  title: string;
  link: string;
  categoryId: number;
  summary: string | null;
  description: string | null;
  imageUrl: string | null;
  screenshots: string[];
  tags: string[];
  publisherId: number | null;
  displayOrder: number;
  isActive: boolean;
}

export const appDefaults: Omit<AppFields, 'title' | 'link' | 'categoryId'> = {
  summary: null,
  description: null,
  imageUrl: null,
  screenshots: [],
  tags: [],
  publisherId: null,
  displayOrder: 0,
  isActive: true,
};

export const appFieldNames = [
  'title',
  'link',
  'categoryId',
  ...Object.keys(appDefaults),
] as (keyof AppFields)[];

type AppColumns = Omit<AppFields, 'screenshots' | 'tags'> & { screenshots: string; tags: string };

function toColumns(app: AppFields): AppColumns {
  const columns = Object.fromEntries(appFieldNames.map((name) => [name, app[name]])) as Omit<
    AppColumns,
    'screenshots' | 'tags'
  >;
  return { ...columns, screenshots: JSON.stringify(app.screenshots), tags: JSON.stringify(app.tags) };
}

function tokensOf({ title, summary, description, tags }: AppFields): string[] {
  return documentTokens(title, [summary, description, ...tags]);
}

/** Returns the new ids, in the order given. */
export async function insertApps(
  tx: Writer,
  apps: readonly AppFields[],
  isSelfListed = false,
): Promise<number[]> {
  if (apps.length === 0) return [];
  const rows = apps.map((app) => ({ ...toColumns(app), isSelfListed, createdAt: tx.now, updatedAt: tx.now }));
  const inserted = await tx.insertInto('apps').values(rows).returning('id').execute();
  // Ids are given out in order, but `returning` promises no order.
  const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
  await putSearchRows(
    tx,
    'appSearch',
    apps.map((app, index) => ({ id: ids[index] as number, tokens: tokensOf(app) })),
  );
  return ids;
}

export async function updateAppRow(tx: Writer, id: number, app: AppFields): Promise<void> {
  await tx
    .updateTable('apps')
    .set((eb) => ({ ...toColumns(app), version: eb('version', '+', 1), updatedAt: tx.now }))
    .where('id', '=', id)
    .execute();
  await putSearchRows(tx, 'appSearch', [{ id, tokens: tokensOf(app) }]);
}

export async function deleteAppRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('apps').where('id', '=', id).execute();
}
