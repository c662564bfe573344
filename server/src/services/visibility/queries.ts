import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf, equals } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import type { Moderation } from '../../platform/database/tables';
import type { Derived } from '../counts/queries';

export const isPublicButForCategory = sql<boolean>`(apps."isActive" and apps.moderation = 'visible'
  and (apps."publisherId" is null
    or exists (select 1 from publishers where publishers.id = apps."publisherId" and publishers."isPublic")))`;

export const isCategoryShown = sql<boolean>`(categories."isActive" and not exists
  (select 1 from categories as parent where parent.id = categories."parentId" and not parent."isActive"))`;

/**
 * The one definition of "is this public". The answer is stored in each table's `isPublic`, so that lists
 * and counts can use an index. Publishers come first, because the others build on them.
 */
export const publicConditions = {
  publishers: sql<boolean>`(publishers.status = 'approved' and not publishers."isOwnerSuspended")`,
  apps: sql<boolean>`(${isPublicButForCategory}
    and exists (select 1 from categories where categories.id = apps."categoryId" and ${isCategoryShown}))`,
  posts: sql<boolean>`(posts.moderation = 'visible'
    and exists (select 1 from publishers where publishers.id = posts."publisherId" and publishers."isPublic"))`,
};

export type ListedTable = keyof typeof publicConditions;

export const isPublic = (table: ListedTable): RawBuilder<SqlBool> =>
  sql`${sql.ref(`${table}.isPublic`)} = true`;

/** Hidden apps are few, so taking them out of a list of ids is quicker than looking each of its apps up. */
export const selectHiddenApps = ({ dialect }: Reader): RawBuilder<unknown> =>
  sql`select id from apps ${dialect.throughIndex('apps_hidden')} where not "isPublic"`;

export const isNotHidden = ({ dialect }: Reader, appId: string): RawBuilder<SqlBool> =>
  sql`not exists (select 1 from apps ${dialect.throughIndex('apps_hidden')} where apps.id = ${sql.ref(appId)} and not "isPublic")`;

/** Those of the ids that are public. For apps it asks the small index of hidden ones, and reads no app's row. */
export function selectPublic(
  { dialect }: Reader,
  table: ListedTable,
  ids: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const isHit = sql`${sql.id(table, 'id')} = hits.id`;
  return table === 'apps'
    ? sql`select hits.id as id from (${ids}) as hits
        left join apps ${dialect.throughIndex('apps_hidden')} on ${isHit} and not "isPublic" where apps.id is null`
    : sql`select id from (${ids}) as hits where exists (select 1 from ${sql.id(table)} where ${isHit} and ${isPublic(table)})`;
}

/** Call this after changing anything that a condition reads. */
export async function refreshVisibility(
  tx: Writer,
  table: ListedTable,
  column: 'id' | 'categoryId' | 'publisherId',
  values: readonly number[],
): Promise<void> {
  if (values.length === 0) return;
  const condition = publicConditions[table];
  await sql`update ${sql.id(table)} set "isPublic" = ${condition}
    where ${sql.id(column)} in (${sql.join(values)}) and "isPublic" <> ${condition}`.execute(tx);
  if (table !== 'publishers') return;
  await refreshVisibility(tx, 'apps', 'publisherId', values);
  await refreshVisibility(tx, 'posts', 'publisherId', values);
}

/** For `plaza check`. */
export const visibilityOf = (table: ListedTable): Derived => ({
  column: 'isPublic',
  truth: () => publicConditions[table],
});

export type Moderate = (
  tx: Writer,
  id: number,
  moderation: Moderation,
  reason: string | null,
) => Promise<void>;

export function moderatedIn(table: Exclude<ListedTable, 'publishers'>): Moderate {
  return async (tx, id, moderation, moderationReason) => {
    await tx.updateTable(table).set({ moderation, moderationReason }).where('id', '=', id).execute();
    await refreshVisibility(tx, table, 'id', [id]);
  };
}

/** For words that a suspension may hide. Those count as held, so that every list and count follows. */
export function hideableIn(table: 'comments' | 'ratings'): {
  moderate: Moderate;
  hideWithAuthor(tx: Writer, userId: number, isHidden: boolean): Promise<void>;
} {
  return {
    async moderate(tx, id, moderation, moderationReason) {
      await tx
        .updateTable(table)
        .set({ moderation, moderationReason, isHiddenWithAuthor: false })
        .where('id', '=', id)
        .execute();
    },
    async hideWithAuthor(tx, userId, isHidden) {
      await tx
        .updateTable(table)
        .set({ isHiddenWithAuthor: isHidden, moderation: isHidden ? 'held' : 'visible' })
        .where('userId', '=', userId)
        .where(allOf(isHidden ? equals('moderation', 'visible') : equals('isHiddenWithAuthor', true)))
        .execute();
    },
  };
}
