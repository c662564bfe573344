import { type Selectable, type SqlBool, sql } from 'kysely';
import type { Reader, Writer } from '../platform/database/database';
import { readInBatches } from '../platform/database/paging';
import type { Tables } from '../platform/database/tables';

export type Upload = Selectable<Tables['uploads']>;

type HolderColumn = Exclude<keyof Tables['imageUses'], 'id' | 'uploadId'>;
/** The record that shows an image, such as `{ appId: 7 }`. */
export type ImageHolder = { [Column in HolderColumn]: Record<Column, number> }[HolderColumn];

export function insertUpload(tx: Writer, key: string, userId: number | null): Promise<Upload> {
  return tx
    .insertInto('uploads')
    .values({ key, userId, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findUpload(db: Reader, key: string): Promise<Upload | undefined> {
  return db.selectFrom('uploads').selectAll().where('key', '=', key).executeTakeFirst();
}

export async function replaceImageUses(
  tx: Writer,
  holder: ImageHolder,
  uploadIds: readonly number[],
): Promise<void> {
  await tx
    .deleteFrom('imageUses')
    .where((eb) => eb.and(holder))
    .execute();
  if (uploadIds.length === 0) return;
  await tx
    .insertInto('imageUses')
    .values(uploadIds.map((uploadId) => ({ uploadId, ...holder })))
    .execute();
}

const isUsed = sql<SqlBool>`exists (select 1 from "imageUses" where "uploadId" = uploads.id)`;

export function readUsedUploads(db: Reader): AsyncGenerator<Upload[]> {
  return readInBatches(db.selectFrom('uploads').selectAll().where(isUsed), 'id');
}

/** Deletes up to `limit` rows, and returns their keys. */
export async function deleteUnusedUploads(
  tx: Writer,
  uploadedBefore: Date,
  limit: number,
): Promise<string[]> {
  const unused = tx
    .selectFrom('uploads')
    .select('id')
    .where('createdAt', '<', uploadedBefore)
    .where((eb) => eb.not(isUsed))
    .limit(limit);
  return (await tx.deleteFrom('uploads').where('id', 'in', unused).returning('key').execute()).map(
    ({ key }) => key,
  );
}
