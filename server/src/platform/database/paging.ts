import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Page } from '@plaza/shared-api';
import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Reader } from './database';
import {
  type Bounds,
  type Direction,
  expressionOf,
  type PageRequest,
  type SortKey,
  scroll,
  within,
} from './scrolling';
import type { Tables } from './tables';

export async function countRows<DB, Table extends keyof DB>(
  query: SelectQueryBuilder<DB, Table, unknown>,
): Promise<number> {
  const counting = query.clearSelect().select(sql<number>`count(*)`.as('total'));
  return (await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total;
}

/** A staff list's order: the chosen column of `table`, then its id. */
export function orderOf(
  table: string,
  { sort, order }: { sort: string; order?: Direction },
  fallback: Direction,
): SortKey[] {
  return [...new Set([sort, 'id'])].map((column) => [`${table}.${column}`, order ?? fallback]);
}

/** Give `knownTotal` where a kept count saves counting the rows. */
export async function readPage<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: readonly SortKey[],
  { page, pageSize }: PageRequest,
  knownTotal?: number,
): Promise<Page<Row>> {
  const sorted = order.reduce((partial, key) => partial.orderBy(expressionOf(key), key[1]), query);
  const data = (await sorted
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute()) as Row[];
  const isWholeList = page === 1 && data.length < pageSize;
  return {
    data,
    total: isWholeList ? data.length : (knownTotal ?? (await countRows(query))),
    page,
    pageSize,
  };
}

/** Like `readPage`, but also takes a cursor. */
export function readScroll<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: readonly SortKey[],
  paging: PageRequest,
  knownTotal?: number,
): Promise<Page<Row>> {
  const read = (bounds: Bounds): Promise<Row[]> => within(query, order, bounds).execute() as Promise<Row[]>;
  return scroll({ order, read, count: async () => knownTotal ?? countRows(query) }, paging);
}

export function mapPage<From, To>(page: Page<From>, convert: (row: From) => To): Page<To> {
  return { ...page, data: page.data.map(convert) };
}

export function emptyPage({ page, pageSize }: PageRequest): Page<never> {
  return { data: [], total: 0, page, pageSize, nextCursor: null };
}

/** For work that goes through a table by ranges of ids. */
export async function readHighestId(db: Reader, table: keyof Tables): Promise<number> {
  const highest = db.selectFrom(table).select(sql<number>`coalesce(max(id), 0)`.as('id'));
  return (await highest.executeTakeFirstOrThrow()).id;
}

const BATCH_SIZE = 500;

/** Every row of a query, by id, a batch at a time. */
export async function* readInBatches<DB, Table extends keyof DB, Row extends { id: number }>(
  query: SelectQueryBuilder<DB, Table, Row>,
  idColumn: string,
): AsyncGenerator<Row[]> {
  const id = sql.ref(idColumn);
  for (let lastId = 0; ; ) {
    const rows = (await query
      .where(sql<SqlBool>`${id} > ${lastId}`)
      .orderBy(id)
      .limit(BATCH_SIZE)
      .execute()) as Row[];
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    lastId = last.id;
    // SQLite answers at once, so without this a long read would starve every other request.
    await yieldTurn();
  }
}
