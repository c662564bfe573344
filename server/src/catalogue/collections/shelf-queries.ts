import { type AutomaticShelf, automaticShelfNames, automaticShelves, type Result } from '@plaza/shared-api';
import type { Reader, Writer } from '../../platform/database/database';
import { updateCollectionRow, withAppIds } from './queries';

/** An automatic shelf or a collection, with its place on Home. */
export interface Shelf extends Omit<Result<'adminListShelves'>[number], 'apps'> {
  displayOrder: number;
  /** A collection's public apps. */
  applicationIds: number[];
}

/** In order. `onlyOnHome` saves reading the apps of the collections that are not. */
export async function readShelves(db: Reader, onlyOnHome = false): Promise<Shelf[]> {
  const arranged = await db.selectFrom('automaticShelves').selectAll().execute();
  const automatic = automaticShelves.map((sort, index): Shelf => {
    const [titleZh, titleEn] = automaticShelfNames[sort];
    const place = arranged.find((row) => row.sort === sort) ?? { displayOrder: index + 1, isOnHome: true };
    return {
      ...place,
      id: sort,
      sort,
      collectionId: null,
      title: titleEn,
      titleZh,
      titleEn,
      applicationIds: [],
    };
  });
  const rows = await db
    .selectFrom('collections')
    .selectAll()
    .where('isActive', '=', true)
    .orderBy('id')
    .execute();
  const isWanted = ({ isOnHome }: { isOnHome: boolean }): boolean => isOnHome || !onlyOnHome;
  const collections = (await withAppIds(db, rows.filter(isWanted), 'public')).map(
    (collection): Shelf => ({
      ...collection,
      id: `collection-${collection.id}`,
      collectionId: collection.id,
      sort: null,
    }),
  );
  return [...collections, ...automatic.filter(isWanted)].sort((a, b) => a.displayOrder - b.displayOrder);
}

export async function putShelf(
  tx: Writer,
  shelf: Shelf,
  change: { displayOrder: number } | { isOnHome: boolean },
): Promise<void> {
  const { collectionId, sort, displayOrder, isOnHome } = { ...shelf, ...change };
  if (!collectionId)
    await tx
      .insertInto('automaticShelves')
      .values({ sort: sort as AutomaticShelf, displayOrder, isOnHome })
      .onConflict((conflict) => conflict.column('sort').doUpdateSet(change))
      .execute();
  else if ('isOnHome' in change) await updateCollectionRow(tx, collectionId, change);
  // Its form has no such field, so a move does not make an open one stale.
  else await tx.updateTable('collections').set(change).where('id', '=', collectionId).execute();
}
