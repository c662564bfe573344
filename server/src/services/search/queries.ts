import { sql } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import type { SearchTable } from '../../platform/database/dialect';
import { deleteFact } from '../../platform/database/facts';
import { readInBatches } from '../../platform/database/paging';
import type { Tables } from '../../platform/database/tables';
import type { ListedTable } from '../visibility/queries';
import { addKnownWords, checksumsOf } from './known-word-queries';
import { type Entry, joinEntries, titleEntry } from './tokens';

export interface SearchIndex<Document = never> {
  name: SearchTable;
  table: ListedTable;
  /** A document has several where it has translations. */
  titleColumns: readonly string[];
  /** All but the titles. */
  entriesOf(document: Document): Entry[];
  /** For each document, what it is found by in other tables. */
  readSurroundings?(tx: Writer, documents: readonly Document[]): Promise<Entry[]>;
  /** A table with a row for each document, which is written, rebuilt and checked with the index. */
  companion?: {
    name: keyof Tables;
    put(tx: Writer, documents: readonly (Document & { id: number })[]): Promise<void>;
  };
}

export const titlesOf = ({ titleColumns }: SearchIndex, row: object): string[] =>
  titleColumns.flatMap((column) => (row as Record<string, string | null>)[column] ?? []);

export const entryOf = <Document extends object>(index: SearchIndex<Document>, document: Document): Entry =>
  joinEntries([...titlesOf(index, document).map(titleEntry), ...index.entriesOf(document)]);

/** A document may bring its `entry`, worked out before the write lock was taken. */
export async function indexDocuments<Document extends object>(
  tx: Writer,
  index: SearchIndex<Document>,
  documents: readonly (Document & { id: number; entry?: Entry })[],
): Promise<void> {
  if (documents.length === 0) return;
  const own = documents.map((document) => document.entry ?? entryOf(index, document));
  const surroundings = (await index.readSurroundings?.(tx, documents)) ?? [];
  const rows = documents.map(({ id }, place) => ({
    id,
    tokens: `${own[place]?.tokens}${surroundings[place]?.tokens ?? ''}`.trimStart(),
  }));
  await tx.dialect.putSearchRows(index.name, rows).execute(tx);
  await addKnownWords(tx, checksumsOf([...own, ...surroundings].map(({ words }) => words)));
  await index.companion?.put(tx, documents);
}

/** While an index waits to be rebuilt, this fact holds the last id that is done. */
export const progressKey = ({ table }: SearchIndex): string => `reindex:${table}`;

export async function rebuildSearch(tx: Writer, indexes: readonly SearchIndex[]): Promise<void> {
  await tx.deleteFrom('knownWords').execute();
  for (const index of indexes) {
    await sql`delete from ${sql.id(index.name)}`.execute(tx);
    for await (const documents of readInBatches(tx.selectFrom(index.table).selectAll(), 'id'))
      await indexDocuments(tx, index, documents as never[]);
    await deleteFact(tx, progressKey(index));
  }
}

export async function readPendingIndexes(
  db: Reader,
  indexes: readonly SearchIndex[],
): Promise<SearchIndex[]> {
  const facts = await db
    .selectFrom('siteFacts')
    .select('key')
    .where('key', 'in', indexes.map(progressKey))
    .execute();
  return indexes.filter((index) => facts.some(({ key }) => key === progressKey(index)));
}

/** A sentence for each index that lacks a row or has one too many. One that is being rebuilt has no faults yet. */
export async function findSearchFaults(db: Reader, indexes: readonly SearchIndex[]): Promise<string[]> {
  const faults: string[] = [];
  const pending = await readPendingIndexes(db, indexes);
  for (const { name, table, companion } of indexes.filter((index) => !pending.includes(index))) {
    const indexed = sql`select ${sql.raw(db.dialect.searchId)} from ${sql.id(name)}`;
    const stored = sql`select id from ${sql.id(table)}`;
    for (const [fault, difference] of [
      ['lacks', sql`${stored} except ${indexed}`],
      ...(companion
        ? ([
            ['lacks the filters of', sql`${stored} except select id from ${sql.id(companion.name)}`],
          ] as const)
        : []),
      ['still has', sql`${indexed} except ${stored}`],
    ] as const) {
      const { rows } = await sql<object>`${difference} limit 5`.execute(db);
      if (rows.length > 0)
        faults.push(`the search index of ${table} ${fault} id ${rows.flatMap(Object.values).join(', ')}`);
    }
  }
  return faults;
}
