import { sql } from 'kysely';
import { isIn } from '../../platform/database/conditions';
import type { Writer } from '../../platform/database/database';
import { refreshVisibility } from '../../services/visibility/queries';
import { reindexMovedApps } from '../apps/search-queries';
import { refreshAppBadges } from '../badges/queries';

/** A user who followed or rated both keeps what they gave `into`, and its owner gives it nothing. */
export async function moveBelongings(
  tx: Writer,
  fromId: number,
  into: { id: number; ownerId: number | null },
): Promise<void> {
  const moved = await tx
    .updateTable('apps')
    .set((eb) => ({ publisherId: into.id, version: eb('version', '+', 1) }))
    .where('publisherId', '=', fromId)
    .returning('id')
    .execute();
  await reindexMovedApps(tx, moved);
  for (const table of ['comments', 'publisherAliases'] as const)
    await tx.updateTable(table).set({ publisherId: into.id }).where('publisherId', '=', fromId).execute();
  for (const table of ['follows', 'ratings']) {
    await sql`update ${sql.id(table)} set "publisherId" = ${into.id}
      where "publisherId" = ${fromId} and "userId" <> ${into.ownerId ?? 0}
        and "userId" not in (select "userId" from ${sql.id(table)} where "publisherId" = ${into.id})`.execute(
      tx,
    );
  }
  await refreshVisibility(tx, 'apps', 'publisherId', [into.id]);
  await refreshAppBadges(tx, 'publisherId', [into.id]);
  await deleteOwnersAppReviews(tx, 'publisherId', [into.id]);
}

/** Nobody rates their own app, including one that came to them later. */
export async function deleteOwnersAppReviews(
  tx: Writer,
  column: 'id' | 'publisherId',
  values: readonly number[],
): Promise<void> {
  await sql`delete from ratings where id in (select ratings.id from apps
    join publishers on publishers.id = apps."publisherId"
    join ratings on ratings."userId" = publishers."ownerId" and ratings."appId" = apps.id
    where ${isIn(`apps.${column}`, values)})`.execute(tx);
}

/** Nobody follows or rates their own publisher, including one that they took over. */
export async function deleteOwnersPraise(tx: Writer, publisherId: number, ownerId: number): Promise<void> {
  for (const table of ['follows', 'ratings'] as const) {
    await tx.deleteFrom(table).where('publisherId', '=', publisherId).where('userId', '=', ownerId).execute();
  }
  await deleteOwnersAppReviews(tx, 'publisherId', [publisherId]);
}
