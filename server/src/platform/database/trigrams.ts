import { type RawBuilder, sql } from 'kysely';
import { changed, type RowTrigger, sqliteRowTrigger } from './row-triggers';

// Released migrations depend on the SQL made here.

/** Finds any part of a column's text by its runs of three characters. The database keeps the index by itself. */
export interface Trigrams {
  createIndex(table: string, column: string): RawBuilder<unknown>[];
  /** Selects the `id` of each row that has the text, and of a few that only have its trigrams. */
  selectCandidates(table: string, column: string, text: string): RawBuilder<unknown>;
  /** Selects the `id` of each row that the index lacks, where triggers and not the engine keep it. */
  selectMissing?(table: string, column: string): RawBuilder<{ id: number }>;
}

function trigramsOf(text: string): string[] {
  const characters = [...text];
  return [...new Set(characters.slice(2).map((_, start) => characters.slice(start, start + 3).join('')))];
}

const indexOf = (table: string, column: string): string => `${table}_${column}_trigrams`;

export const sqliteTrigrams: Trigrams = {
  createIndex(table, column) {
    const index = indexOf(table, column);
    // The spaces let the last two characters start a trigram too.
    const put = (row: string, from = ''): string => `insert into "${index}" (rowid, text)
      select ${row}.id, lower(${row}."${column}") || '  ' ${from} where ${row}."${column}" is not null`;
    const remove = `delete from "${index}" where rowid = old.id`;
    const triggers: Omit<RowTrigger, 'name' | 'table'>[] = [
      { after: 'insert', when: `new."${column}" is not null`, statements: [put('new')] },
      { ...changed([column]), statements: [remove, put('new')] },
      { after: 'delete', when: `old."${column}" is not null`, statements: [remove] },
    ];
    return [
      sql.raw(`create virtual table "${index}"
        using fts5(text, content='', contentless_delete=1, detail=none, tokenize='trigram case_sensitive 1')`),
      sql.raw(`create virtual table "${index}_terms" using fts5vocab("${index}", instance)`),
      sql.raw(put('stored', `from "${table}" as stored`)),
      ...triggers.flatMap((each) => sqliteRowTrigger({ ...each, table, name: `${index}_${each.after}` })),
    ];
  },
  selectCandidates(table, column, text) {
    const index = indexOf(table, column);
    const quoted = trigramsOf(text).map((trigram) => `"${trigram.replaceAll('"', '""')}"`);
    // FTS5 matches nothing shorter than a trigram, but its list of terms gives those that start so.
    return quoted.length > 0
      ? sql`select rowid as id from ${sql.id(index)} where ${sql.id(index)} match lower(${quoted.join(' ')})`
      : sql`select doc as id from ${sql.id(`${index}_terms`)}
          where term >= lower(${text}) and term <= lower(${text}) || char(0x10ffff, 0x10ffff)`;
  },
  selectMissing: (table, column) => sql`select id from ${sql.id(table)} where ${sql.id(column)} is not null
    except select rowid from ${sql.id(indexOf(table, column))}`,
};

/** Not pg_trgm, which a server may lack, and which skips Chinese in the C locale. */
export const postgresTrigrams: Trigrams = {
  createIndex: (table, column) => [
    sql`create or replace function trigrams_of(text) returns tsvector language sql immutable strict cost 1000 as $$
      select array_to_tsvector(array(
        select substr(folded, start, 3) from lower($1) as folded, generate_series(1, length(folded)) as start)) $$`,
    sql`create index ${sql.id(indexOf(table, column))} on ${sql.id(table)} using gin (trigrams_of(${sql.id(column)}))
      with (gin_pending_list_limit = 256) where ${sql.id(column)} is not null`,
  ],
  selectCandidates(table, column, text) {
    const quote = (part: string): string => `'${part.replace(/['\\]/g, '$&$&')}'`;
    const query = trigramsOf(text).map(quote).join(' & ') || `${quote(text)}:*`;
    return sql`select id from ${sql.id(table)}
      where ${sql.id(column)} is not null and trigrams_of(${sql.id(column)}) @@ (select lower(${query})::tsquery)`;
  },
};
