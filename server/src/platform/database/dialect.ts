import {
  type ColumnDefinitionBuilder,
  type Expression,
  type QueryExecutorProvider,
  type RawBuilder,
  type SqlBool,
  sql,
} from 'kysely';

import { type KeptCounts, postgresCountTriggers, sqliteCountTriggers } from './count-triggers';
import { postgresRowTrigger, type RowTrigger, sqliteRowTrigger } from './row-triggers';
import { postgresTrigrams, sqliteTrigrams, type Trigrams } from './trigrams';

export type SearchTable = `${string}Search`;

/** Tokens hold only ASCII letters and digits, so neither engine's query syntax can be reached. */
export type Match =
  { token: string; isPrefix?: boolean } | { all: readonly Match[] } | { any: readonly Match[] };

export interface SearchRow {
  id: number;
  /** Parted by spaces. */
  tokens: string;
}

type Statement = RawBuilder<unknown>;

/** The one place where the SQL of the two engines differs. */
export interface Dialect {
  name: 'sqlite' | 'postgres';
  likeInAnyCase: Statement;
  /** Follows a table's name, where the planner needs telling. */
  throughIndex(index: string): Statement;
  /** An id that is never reused. */
  id: readonly ['integer' | 'bigint', (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder];
  timestamp: Expression<unknown>;
  /** The start of 1970, as a literal. */
  epoch: Statement;
  json: Expression<unknown>;
  forbidChanges(table: string): Statement[];
  allowChanges(table: string): Statement[];
  keepCounts(kept: KeptCounts): Statement[];
  createTrigger(trigger: RowTrigger): Statement[];
  /** Selects the `name` of each trigger that is in force. */
  selectTriggers: Statement;
  /** As SQL text: a whole number below 2^52 that no earlier transaction gave. */
  newStamp: string;
  trigrams: Trigrams;
  /** Makes other writers of these tables wait for this transaction. Readers go on. */
  reserve(tables: readonly string[]): Statement[];
  /** Lets this transaction pause between statements for as long as it needs. */
  allowPauses: Statement[];
  /** Selects `lastId`: the highest id that the table ever gave out. */
  selectLastId(table: string): Statement;
  setLastId(table: string, id: number): Statement[];
  /** Selects `fault` for each piece of damage that the engine itself can find. */
  selectDamage: Statement;
  /** The column of a search table that holds the row's id. */
  searchId: 'rowid' | 'id';
  /** A search row goes when the row of `source` with its id does. */
  createSearchTable(table: SearchTable, source: string): Statement[];
  putSearchRows(table: SearchTable, rows: readonly SearchRow[]): Statement;
  tuneSearchTable(table: SearchTable): Statement[];
  /** One short step of merging the pieces that writes leave. Returns whether there was anything to do. */
  compactSearchTable(tx: QueryExecutorProvider, table: SearchTable, isFirstStep: boolean): Promise<boolean>;
  toMatchText(match: Match): string;
  selectMatches(table: SearchTable, matchText: string): Statement;
  /** Hides an outer limit from the planner, which would read rows until it met a hit, and so all of them for none. */
  plannedWhole(ids: Statement): Statement;
  /** The ids of one subquery that another lacks, in the engine's quickest form. */
  except(ids: Statement, others: Statement): Statement;
  /** `id in (subquery)`, in the form that the engine's planner drives a query from best. */
  isAmong(id: Expression<unknown>, subquery: Statement): RawBuilder<SqlBool>;
  /** Selects each item of a JSON list as `item`. However many there are, it is one statement with one parameter. */
  selectItems(json: string, type: 'bigint' | 'text'): Statement;
  /** The same for a JSON list of objects, with a column for each of these fields. */
  selectObjects(json: string, types: Record<string, 'bigint' | 'text'>): Statement;
  /** A subquery of one column, `id`, as the table of a cross join that the planner reads first. */
  asFirstTable(subquery: Statement): RawBuilder<{ id: number }>;
}

const MERGED_PAGES = 200;

function matchWriter(and: string, or: string, quote: string, star: string): Dialect['toMatchText'] {
  return function write(match): string {
    if ('token' in match) return quote + match.token + quote + (match.isPrefix ? star : '');
    return `(${'all' in match ? match.all.map(write).join(and) : match.any.map(write).join(or)})`;
  };
}

export const sqliteDialect: Dialect = {
  name: 'sqlite',
  likeInAnyCase: sql`like`,
  throughIndex: (index) => sql`indexed by ${sql.id(index)}`,
  id: ['integer', (column) => column.primaryKey().autoIncrement()],
  // The driver converts by these declared names. "text" in a name gives the column text affinity.
  timestamp: sql`timestamp`,
  epoch: sql`0`,
  json: sql`json_text`,
  allowChanges: (table) =>
    ['update', 'delete'].map((action) => sql`drop trigger ${sql.id(`${table}_no_${action}`)}`),
  keepCounts: sqliteCountTriggers,
  createTrigger: sqliteRowTrigger,
  selectTriggers: sql`select name from sqlite_schema where type = 'trigger'`,
  newStamp: 'abs(random() % 1000000000000000)',
  trigrams: sqliteTrigrams,
  // There is only ever one writer.
  reserve: () => [],
  allowPauses: [],
  selectLastId: (table) => sql`select seq as "lastId" from sqlite_sequence where name = ${table}`,
  setLastId: (table, id) => [
    sql`delete from sqlite_sequence where name = ${table}`,
    sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${id} as integer))`,
  ],
  selectDamage: sql`select integrity_check as fault from pragma_integrity_check where integrity_check <> 'ok'
    union all select 'a row of ' || "table" || ' refers to a missing row of ' || parent from pragma_foreign_key_check`,
  searchId: 'rowid',
  forbidChanges: (table) =>
    ['update', 'delete'].map(
      (
        action,
      ) => sql`create trigger ${sql.id(`${table}_no_${action}`)} before ${sql.raw(action)} on ${sql.id(table)}
        begin select raise(abort, 'this table is append-only'); end`,
    ),
  createSearchTable: (table, source) => [
    sql`create virtual table ${sql.id(table)}
      using fts5(tokens, content='', contentless_delete=1, detail=none, prefix=2, tokenize='ascii')`,
    sql`create trigger ${sql.id(`${table}_delete`)} after delete on ${sql.id(source)}
      begin delete from ${sql.id(table)} where rowid = old.id; end`,
  ],
  putSearchRows: (table, rows) => sql`insert or replace into ${sql.id(table)} (rowid, tokens)
    values ${sql.join(rows.map(({ id, tokens }) => sql`(cast(${id} as integer), ${tokens})`))}`,
  // A large write then leaves one piece to merge, and not one for each megabyte. FTS5's source has this setting.
  tuneSearchTable: (table) => [
    sql`insert into ${sql.id(table)} (${sql.id(table)}, rank) values ('hashsize', 16777216)`,
  ],
  async compactSearchTable(tx, table, isFirstStep) {
    const countChanges = async (): Promise<number> =>
      (await sql<{ count: number }>`select total_changes() as count`.execute(tx)).rows[0]?.count ?? 0;
    const before = await countChanges();
    // FTS5 starts a merge of everything for a negative number of pages, and goes on with it for a positive one.
    const pages = sql.lit(isFirstStep ? -MERGED_PAGES : MERGED_PAGES);
    await sql`insert into ${sql.id(table)} (${sql.id(table)}, rank) values ('merge', ${pages})`.execute(tx);
    return (await countChanges()) - before > 1;
  },
  toMatchText: matchWriter(' AND ', ' OR ', '"', '*'),
  selectMatches: (table, matchText) =>
    sql`select rowid as id from ${sql.id(table)} where ${sql.id(table)} match ${matchText}`,
  plannedWhole: (ids) => ids,
  except: (ids, others) => sql`${ids} except ${others}`,
  isAmong: (id, subquery) => sql`${id} in (${subquery})`,
  selectItems: (json) => sql`select value as item from json_each(${json})`,
  selectObjects: (json, types) =>
    sql`select ${sql.join(Object.keys(types).map((name) => sql`value ->> ${sql.lit(name)} as ${sql.id(name)}`))}
      from json_each(${json})`,
  asFirstTable: (subquery) => sql`(${subquery})`,
};

export const postgresDialect: Dialect = {
  name: 'postgres',
  likeInAnyCase: sql`ilike`,
  throughIndex: () => sql``,
  id: ['bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity()],
  timestamp: sql`timestamptz(3)`,
  epoch: sql`'epoch'`,
  json: sql`json`,
  allowChanges: (table) => [sql`drop trigger ${sql.id(`${table}_no_change`)} on ${sql.id(table)}`],
  keepCounts: postgresCountTriggers,
  createTrigger: postgresRowTrigger,
  selectTriggers: sql`select tgname as name from pg_trigger where tgenabled <> 'D' and pg_table_is_visible(tgrelid)`,
  // The same throughout a transaction, because updating one row many times takes quadratic time.
  newStamp: 'extract(epoch from transaction_timestamp()) * 1000000',
  trigrams: postgresTrigrams,
  reserve: (tables) => [sql`lock table ${sql.join(tables.map((table) => sql.id(table)))} in exclusive mode`],
  allowPauses: [sql`set local idle_in_transaction_session_timeout = 0`],
  selectLastId: (table) =>
    sql`select pg_sequence_last_value(pg_get_serial_sequence(${`"${table}"`}, 'id')) as "lastId"`,
  setLastId: (table, id) => [sql`select setval(pg_get_serial_sequence(${`"${table}"`}, 'id'), ${id})`],
  selectDamage: sql`select 'the index ' || indexrelid::regclass || ' is invalid' as fault from pg_index where not indisvalid`,
  searchId: 'id',
  forbidChanges: (table) => [
    sql`create or replace function refuse_change() returns trigger language plpgsql
      as $$ begin raise exception 'this table is append-only'; end $$`,
    sql`create trigger ${sql.id(`${table}_no_change`)} before update or delete on ${sql.id(table)}
      for each row execute function refuse_change()`,
  ],
  createSearchTable: (table, source) => [
    sql`create table ${sql.id(table)}
      (id bigint primary key references ${sql.id(source)} on delete cascade, tokens tsvector not null)`,
    sql`create index on ${sql.id(table)} using gin (tokens)`,
  ],
  putSearchRows: (table, rows) => sql`insert into ${sql.id(table)} (id, tokens)
    values ${sql.join(rows.map(({ id, tokens }) => sql`(${id}, array_to_tsvector(string_to_array(${tokens}, ' ')))`))}
    on conflict (id) do update set tokens = excluded.tokens`,
  // Every search reads the whole list of recent changes, which is 4 MB by default.
  tuneSearchTable: (table) => [
    sql`alter index ${sql.id(`${table}_tokens_idx`)} set (gin_pending_list_limit = 256)`,
  ],
  // Autovacuum does it.
  compactSearchTable: async () => false,
  toMatchText: matchWriter(' & ', ' | ', "'", ':*'),
  // A subquery hides the words from the planner, which would read every row for common ones, at five times the cost.
  selectMatches: (table, matchText) =>
    sql`select id from ${sql.id(table)} where tokens @@ (select ${matchText}::tsquery)`,
  plannedWhole: (ids) =>
    sql`select id from (with found as materialized (${ids}) select id from found) as whole`,
  except: (ids, others) =>
    sql`select id from (${ids}) as kept where not exists (select 1 from (${others}) as others where others.id = kept.id)`,
  isAmong: (id, subquery) => sql`${id} = any(array(${subquery}))`,
  selectItems: (json, type) =>
    sql`select value::${sql.raw(type)} as item from json_array_elements_text(${json}::json)`,
  selectObjects: (json, types) =>
    sql`select * from json_to_recordset(${json}::json)
      as given (${sql.join(Object.entries(types).map(([name, type]) => sql`${sql.id(name)} ${sql.raw(type)}`))})`,
  asFirstTable: (subquery) => sql`(select unnest(array(${subquery})) as id)`,
};
