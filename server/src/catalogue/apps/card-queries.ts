import { type RawBuilder, sql } from 'kysely';
import type { Reader } from '../../platform/database/database';
import { prepareRows } from '../../platform/database/prepared';
import { selectCards } from './queries';
import { type Card, toCard } from './shapes';

export interface Stamped {
  id: number;
  stamp: number;
}

/** Each puts a new random number into `cardStamps`, in the transaction that changes something on a card. */
export const stampTriggers = ['apps', 'releases', 'publishers', 'categories'].map(
  (table) => `${table}_stamp_update`,
);

const storedStamp = (id: RawBuilder<unknown>): RawBuilder<number> =>
  sql`coalesce((select stamp from "cardStamps" where "cardStamps".id = ${id}), 0)`;

/** It changes whenever the app's card does. Row 0 stands for the names that many apps share. */
export const stampOf = (id: RawBuilder<unknown>): RawBuilder<number> =>
  sql`${storedStamp(id)} + ${storedStamp(sql`0`)}`;

const cardsByIds = prepareRows((db, { json }: { json: string }) =>
  selectCards(db)
    .select(['isPublic', stampOf(sql`apps.id`).as('stamp')])
    .where(db.dialect.isAmong(sql.ref('apps.id'), db.dialect.selectItems(json, 'bigint'))),
);

/** Those of the apps that are public, in the order given. */
export async function readPublicCards(db: Reader, ids: readonly number[]): Promise<(Card & Stamped)[]> {
  if (ids.length === 0) return [];
  const rows = await cardsByIds(db, { json: JSON.stringify(ids) });
  // Not left to SQL, whose planner would take the index of public apps for the narrower one.
  const cards = new Map(rows.filter((row) => row.isPublic).map((row) => [row.id, toCard(row)]));
  return ids.flatMap((id) => cards.get(id) ?? []);
}
