import { prepareByIds } from '../../platform/database/by-id';
import type { Reader } from '../../platform/database/database';
import { selectCards } from './queries';
import { type Card, toCard } from './shapes';

const cardsByIds = prepareByIds((db, isWanted) => selectCards(db).select('isPublic').where(isWanted));

/** Those of the apps that are public, in the order given. */
export async function readPublicCards(db: Reader, ids: readonly number[]): Promise<Card[]> {
  if (ids.length === 0) return [];
  const rows = await cardsByIds(db, ids);
  return ids.flatMap((id) => {
    const row = rows.get(id);
    // Not left to SQL, whose planner would take the index of public apps for the narrower one.
    return row?.isPublic ? toCard(row) : [];
  });
}
