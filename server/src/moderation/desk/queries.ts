import type { Result } from '@plaza/shared-api';
import { type AliasedRawBuilder, sql } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import { exists } from '../../platform/database/exists';
import type { Tables } from '../../platform/database/tables';

type Queue = Tables['deskClaims']['queue'];
export type Holder = Result<'claimDeskItem'>;
export type Note = Result<'addDeskNote'>;

export interface DeskItem {
  queue: Queue;
  id: number;
}

const items = {
  application: { table: 'publishers', key: 'publisherId' },
  case: { table: 'cases', key: 'caseId' },
  claim: { table: 'ownershipClaims', key: 'claimId' },
  suggestion: { table: 'suggestions', key: 'suggestionId' },
} as const;

export function itemExists(db: Reader, { queue, id }: DeskItem): Promise<boolean> {
  return exists(db.selectFrom(items[queue].table).where('id', '=', id));
}

export interface ClaimColumns {
  claimStaffId: number | null;
  claimStaffName: string | null;
}

export function selectClaim(
  { now }: Reader,
  queue: Queue,
  idColumn: string,
): [AliasedRawBuilder<number | null, 'claimStaffId'>, AliasedRawBuilder<string | null, 'claimStaffName'>] {
  const from = sql`from "deskClaims" join staff on staff.id = "staffId" where queue = ${queue} and "itemId" = ${sql.ref(idColumn)} and "expiresAt" > ${now}`;
  return [
    sql<number | null>`(select staff.id ${from})`.as('claimStaffId'),
    sql<string | null>`(select username ${from})`.as('claimStaffName'),
  ];
}

export function claimOf({ claimStaffId, claimStaffName }: ClaimColumns): Holder | null {
  return claimStaffId && claimStaffName ? { staffId: claimStaffId, staffName: claimStaffName } : null;
}

export async function findHolder(db: Reader, { queue, id }: DeskItem): Promise<Holder | null> {
  const { table } = items[queue];
  return claimOf(
    await db
      .selectFrom(table)
      .select(selectClaim(db, queue, `${table}.id`))
      .where('id', '=', id)
      .executeTakeFirstOrThrow(),
  );
}

/** A moderator holds one item at a time. */
export async function putClaim(
  tx: Writer,
  { queue, id }: DeskItem,
  staffId: number,
  expiresAt: Date,
): Promise<void> {
  await tx
    .deleteFrom('deskClaims')
    .where((eb) => eb('staffId', '=', staffId).or('expiresAt', '<=', tx.now))
    .execute();
  await tx.insertInto('deskClaims').values({ queue, itemId: id, staffId, expiresAt }).execute();
}

export function listNotes(db: Reader, { queue, id }: DeskItem): Promise<Note[]> {
  return db.selectFrom('deskNotes').selectAll().where(items[queue].key, '=', id).orderBy('id').execute();
}

export function insertNote(
  tx: Writer,
  { queue, id }: DeskItem,
  staffName: string,
  text: string,
): Promise<Note> {
  return tx
    .insertInto('deskNotes')
    .values({ [items[queue].key]: id, staffName, text, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}
