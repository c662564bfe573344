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

export interface Bounds {
  limit: number;
  offset: number;
  /** The sort keys of the row to resume after. */
  after?: readonly (number | Date)[];
}

/** A sorted list that can be read in pieces. Its rows carry their keys, as `sortKey0` and so on. */
export interface Scroller<Row> {
  order: readonly SortKey[];
  read(bounds: Bounds): Promise<Row[]>;
  count(): Promise<number>;
}

export const expressionOf = ([by]: SortKey): Expression<unknown> =>
  typeof by === 'string' ? sql.ref(by) : by;
const isTime = ([by]: SortKey): boolean => typeof by === 'string' && by.endsWith('At');

const keyOf = (row: unknown, index: number): number =>
  Number((row as Record<string, unknown>)[`sortKey${index}`]);

export function byKeys(order: readonly SortKey[]): (a: unknown, b: unknown) => number {
  return (a, b) =>
    order.reduce(
      (decided, [, direction], index) =>
        decided || (keyOf(a, index) - keyOf(b, index)) * (direction === 'asc' ? 1 : -1),
      0,
    );
}

export function within<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  order: readonly SortKey[],
  { limit, offset, after }: Bounds,
): SelectQueryBuilder<DB, Table, Row> {
  const start = after ? query.where(isAfter(order, after)) : query.offset(offset);
  const keyed = start.select(
    order.map((key, index) => sql`${expressionOf(key)}`.as(`sortKey${index}`)),
  ) as SelectQueryBuilder<DB, Table, Row>;
  return order
    .reduce((partial, key, index) => partial.orderBy(sql.id(`sortKey${index}`), key[1]), keyed)
    .limit(limit);
}

function isAfter(
  [key, ...laterKeys]: readonly SortKey[],
  [value, ...laterValues]: readonly unknown[],
): RawBuilder<SqlBool> {
  if (!key) return sql`false`;
  const by = expressionOf(key);
  const bound = isTime(key) ? sql`${value}` : sql`cast(${value} as bigint)`;
  const beyond = sql.raw(key[1] === 'asc' ? '>' : '<');
  if (laterKeys.length === 0) return sql`${by} ${beyond} ${bound}`;
  // The first term lets an index seek to the cursor.
  return sql`(${by} ${beyond}= ${bound} and (${by} ${beyond} ${bound} or ${isAfter(laterKeys, laterValues)}))`;
}

function encodeCursor(row: object, order: readonly SortKey[]): string {
  return Buffer.from(order.map((_, index) => keyOf(row, index)).join(',')).toString('base64url');
}

function decodeCursor(cursor: string, order: readonly SortKey[]): (number | Date)[] {
  const parts = Buffer.from(cursor, 'base64url').toString().split(',');
  if (parts.length === order.length && parts.every((part) => /^-?\d{1,13}$/.test(part))) {
    return order.map((key, index) => (isTime(key) ? new Date(Number(parts[index])) : Number(parts[index])));
  }
  throw invalid('cursor', {
    'zh-CN': '游标不属于这个列表，请从第一页重新加载。',
    en: 'This cursor does not belong to this list. Start again from the first page.',
  });
}

/** Reads a page, by number or by cursor. For a cursor, every sort key must be a whole number or a time. */
export async function scroll<Row>(
  { order, read, count }: Scroller<Row>,
  { page, pageSize, cursor }: PageRequest,
): Promise<Page<Row>> {
  const rows = await read({
    limit: pageSize + 1,
    offset: (page - 1) * pageSize,
    after: cursor ? decodeCursor(cursor, order) : undefined,
  });
  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  const isWholeList = !last && !cursor && page === 1;
  return {
    data: rows.slice(0, pageSize),
    total: isWholeList ? rows.length : await count(),
    page,
    pageSize,
    nextCursor: last ? encodeCursor(last, order) : null,
  };
}
