import type { Page } from '@plaza/shared-api';
import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { fieldRefusal } from '../refusal';

export type Direction = 'asc' | 'desc';

/** A column such as `apps.id`, or an expression. The last key of an order must be unique. */
export type SortKey = readonly [by: string | Expression<unknown>, direction: Direction];

export interface PageRequest {
  page: number;
  pageSize: number;
  cursor?: string;
}

const expressionOf = ([by]: SortKey): Expression<unknown> => (typeof by === 'string' ? sql.ref(by) : by);

async function countRows<DB, Table extends keyof DB>(
  query: SelectQueryBuilder<DB, Table, unknown>,
): Promise<number> {
  const counting = query.clearSelect().select(sql<number>`count(*)`.as('total'));
  return (await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total;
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

/** Like `readPage`, but can also resume after a row. Every sort key must be a whole number. */
export async function readScroll<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: readonly SortKey[],
  { page, pageSize, cursor }: PageRequest,
): Promise<Page<Row>> {
  const aliases = order.map((_, index) => `sortKey${index}`);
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
  const [rows, total] = await Promise.all([sorted.limit(pageSize + 1).execute(), countRows(query)]);
  const last = rows.length > pageSize ? (rows[pageSize - 1] as Record<string, unknown>) : undefined;
  const nextCursor = last
    ? Buffer.from(aliases.map((alias) => last[alias]).join(',')).toString('base64url')
    : null;
  return { data: rows.slice(0, pageSize) as Row[], total, page, pageSize, nextCursor };
}

function decodeCursor(cursor: string, keyCount: number): number[] {
  const parts = Buffer.from(cursor, 'base64url').toString().split(',');
  if (parts.length === keyCount && parts.every((part) => /^-?\d{1,15}$/.test(part))) return parts.map(Number);
  throw fieldRefusal('INVALID_INPUT', 'cursor', {
    'zh-CN': '游标不属于这个列表，请从第一页重新加载。',
    en: 'This cursor does not belong to this list. Start again from the first page.',
  });
}

function isAfter(
  [key, ...laterKeys]: readonly SortKey[],
  [value, ...laterValues]: number[],
): RawBuilder<SqlBool> {
  if (!key) return sql`false`;
  const by = expressionOf(key);
  const bound = sql`cast(${value} as bigint)`;
  const beyond = sql.raw(key[1] === 'asc' ? '>' : '<');
  if (laterKeys.length === 0) return sql`${by} ${beyond} ${bound}`;
  // The first term lets an index seek to the cursor.
  return sql`(${by} ${beyond}= ${bound} and (${by} ${beyond} ${bound} or ${isAfter(laterKeys, laterValues)}))`;
}

export function mapPage<From, To>(page: Page<From>, convert: (row: From) => To): Page<To> {
  return { ...page, data: page.data.map(convert) };
}
