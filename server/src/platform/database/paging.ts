import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Page } from '@plaza/shared-api';
import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { invalid } from '../refusal';

export type Direction = 'asc' | 'desc';

/** A column such as `apps.id`, or an expression. The last key of an order must be unique. */
export type SortKey = readonly [by: string | Expression<unknown>, direction: Direction];

export interface PageRequest {
  page: number;
  pageSize: number;
  cursor?: string;
}

const expressionOf = ([by]: SortKey): Expression<unknown> => (typeof by === 'string' ? sql.ref(by) : by);
const isTime = ([by]: SortKey): boolean => typeof by === 'string' && by.endsWith('At');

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

export async function readPage<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: readonly SortKey[],
  { page, pageSize }: PageRequest,
): Promise<Page<Row>> {
  const sorted = order.reduce((partial, key) => partial.orderBy(expressionOf(key), key[1]), query);
  const [data, total] = await Promise.all([
    sorted
      .limit(pageSize)
      .offset((page - 1) * pageSize)
      .execute(),
    countRows(query),
  ]);
  return { data: data as Row[], total, page, pageSize };
}

/**
 * Like `readPage`, but can also resume after a row. Every sort key must be a whole number or a time.
 * Give `knownTotal` where a kept count saves counting the rows.
 */
export async function readScroll<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: readonly SortKey[],
  { page, pageSize, cursor }: PageRequest,
  knownTotal?: number,
): Promise<Page<Row>> {
  const start = cursor
    ? query.where(isAfter(order, decodeCursor(cursor, order.length)))
    : query.offset((page - 1) * pageSize);
  const keyed = start
    .select(order.map((key, index) => sql`${expressionOf(key)}`.as(`sortKey${index}`)))
    .$castTo<Row & Record<string, unknown>>();
  const sorted = order.reduce(
    (partial, key, index) => partial.orderBy(sql.id(`sortKey${index}`), key[1]),
    keyed,
  );
  const rows = (await sorted.limit(pageSize + 1).execute()) as (Row & Record<string, unknown>)[];

  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  const isWholeList = !last && !cursor && page === 1;
  const total = knownTotal ?? (isWholeList ? rows.length : await countRows(query));
  const nextCursor = last ? encodeCursor(order.map((_, index) => Number(last[`sortKey${index}`]))) : null;
  return { data: rows.slice(0, pageSize), total, page, pageSize, nextCursor };
}

function encodeCursor(values: readonly number[]): string {
  return Buffer.from(values.join(',')).toString('base64url');
}

function decodeCursor(cursor: string, keyCount: number): number[] {
  const parts = Buffer.from(cursor, 'base64url').toString().split(',');
  if (parts.length === keyCount && parts.every((part) => /^-?\d{1,13}$/.test(part))) return parts.map(Number);
  throw invalid('cursor', {
    'zh-CN': '游标不属于这个列表，请从第一页重新加载。',
    en: 'This cursor does not belong to this list. Start again from the first page.',
  });
}

function isAfter(
  [key, ...laterKeys]: readonly SortKey[],
  [value = 0, ...laterValues]: number[],
): RawBuilder<SqlBool> {
  if (!key) return sql`false`;
  const by = expressionOf(key);
  const bound = isTime(key) ? sql`${new Date(value)}` : sql`cast(${value} as bigint)`;
  const beyond = sql.raw(key[1] === 'asc' ? '>' : '<');
  if (laterKeys.length === 0) return sql`${by} ${beyond} ${bound}`;
  // The first term lets an index seek to the cursor.
  return sql`(${by} ${beyond}= ${bound} and (${by} ${beyond} ${bound} or ${isAfter(laterKeys, laterValues)}))`;
}

export function mapPage<From, To>(page: Page<From>, convert: (row: From) => To): Page<To> {
  return { ...page, data: page.data.map(convert) };
}

export function emptyPage({ page, pageSize }: PageRequest): Page<never> {
  return { data: [], total: 0, page, pageSize, nextCursor: null };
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
