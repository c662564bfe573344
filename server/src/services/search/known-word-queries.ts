import { crc32 } from 'node:zlib';
import { type RawBuilder, sql } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';

// A word has hundreds of possible slips, far too many to ask the index about. This table says at once which of them
// any text ever had. It holds checksums, so it keeps no text and needs no cleaning. The index has the last word.

const [MIN_LENGTH, MAX_LENGTH] = [3, 30];

export const isCorrectable = (word: string): boolean =>
  word.length >= MIN_LENGTH && word.length <= MAX_LENGTH;

/** The checksums to keep, in order, so that two writers never wait for each other in a ring. */
export function checksumsOf(lists: readonly (readonly string[])[]): number[] {
  const words = new Set<string>();
  for (const list of lists) for (const word of list) words.add(word);
  return [...words]
    .filter(isCorrectable)
    .map((word) => crc32(word))
    .sort((a, b) => a - b);
}

const selectChecksums = ({ dialect }: Reader, checksums: readonly number[]): RawBuilder<unknown> =>
  dialect.selectItems(JSON.stringify(checksums), 'bigint');

export async function addKnownWords(tx: Writer, checksums: readonly number[]): Promise<void> {
  await sql`insert into "knownWords" (checksum)
    select item from (${selectChecksums(tx, checksums)}) as given where true on conflict do nothing`.execute(
    tx,
  );
}

export async function readKnownWords(db: Reader, words: readonly string[]): Promise<Set<string>> {
  const checksums = words.map((word) => crc32(word));
  const { rows } = await sql<{ checksum: number }>`select checksum from "knownWords"
    where ${db.dialect.isAmong(sql.ref('checksum'), selectChecksums(db, checksums))}`.execute(db);
  const known = new Set(rows.map(({ checksum }) => checksum));
  return new Set(words.filter((_, index) => known.has(checksums[index] as number)));
}
