import type { RawBuilder } from 'kysely';
import { type CompiledQuery, type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { allOf } from './conditions';
import type { Reader } from './database';
import { type Build, onceForEachShape, requireRow, runWith, slot } from './prepared';
import { type Bounds, byKeys, type Scroller, type SortKey, within } from './scrolling';
import type { Tables } from './tables';

export type PageId = { pageId: number };

export interface Listing<Row> {
  table: keyof Tables;
  /** Selects from `table`, unfiltered. Without it, each row is a `PageId`. */
  rows?: SelectQueryBuilder<Tables, never, Row>;
  matching: Expression<SqlBool>;
  /** Each `column` must be one of `ids`. The list starts from these, where SQLite would otherwise walk its whole order. */
  among?: readonly { column: string; ids: RawBuilder<unknown> }[];
  order: readonly SortKey[];
  /** An index by id with the columns that filter and sort, which is far quicker to read than wide rows. */
  narrowIndex?: string;
}

interface Compiled<Row> {
  order: readonly SortKey[];
  byOffset: CompiledQuery<Row>;
  byCursor: CompiledQuery<Row>;
  count: CompiledQuery<{ total: number }>;
}

function selectMatching(
  db: Reader,
  { table, matching, narrowIndex, among: [first, ...others] = [] }: Listing<unknown>,
): SelectQueryBuilder<Tables, never, object> {
  const condition = allOf(
    matching,
    ...others.map(({ column, ids }) => db.dialect.isAmong(sql.id(table, column), ids)),
  );
  if (!first) return db.selectFrom(table).where(condition);
  const hint = narrowIndex && first.column === 'id' ? db.dialect.throughIndex(narrowIndex) : sql``;
  return db
    .selectFrom(db.dialect.asFirstTable(first.ids).as('wanted'))
    .crossJoin(sql<object>`${sql.table(table)}`.as(sql`${sql.table(table)} ${hint}`))
    .where(sql<SqlBool>`${sql.id(table, first.column)} = wanted.id`)
    .where(condition);
}

function compile<Row>(db: Reader, listing: Listing<Row>): Compiled<Row> {
  const { table, rows, order } = listing;
  const all = selectMatching(db, listing);
  const id = sql.ref(`${table}.id`);
  // Ids first, so that sorting and skipping never read a whole row.
  const pageOf = (after?: Bounds['after']): CompiledQuery<Row> => {
    const ids = within(all.select(id.as('pageId')), order, {
      limit: slot('limit'),
      offset: slot('offset'),
      after,
    });
    if (!rows) return ids.compile() as CompiledQuery<Row>;
    return rows
      .innerJoin(ids.as('page'), (join) => join.on(sql<SqlBool>`page."pageId" = ${id}`))
      .selectAll('page')
      .compile() as CompiledQuery<Row>;
  };
  return {
    order,
    byOffset: pageOf(),
    byCursor: pageOf(order.map((_, index) => slot(`after${index}`))),
    count: all.select(sql<number>`count(*)`.as('total')).compile(),
  };
}

/** A hot list, built once; see `Build`. */
export function prepareListing<Values extends object, Row, Variant extends string | undefined>(
  build: Build<Values, Variant, Listing<Row>>,
): Build<Values, Variant, Scroller<Row>> {
  const compiledFor = onceForEachShape<Values, Variant, Compiled<Row>>((db, values, variant) =>
    compile(db, build(db, values, variant)),
  );
  return (db, values, variant) => {
    const { order, byOffset, byCursor, count } = compiledFor(db, values, variant);
    return {
      order,
      async read({ limit, offset, after = [] }) {
        const cursor = Object.fromEntries(after.map((value, index) => [`after${index}`, value]));
        const rows = await runWith(db, after.length > 0 ? byCursor : byOffset, {
          limit,
          offset,
          ...values,
          ...cursor,
        });
        // A join need not keep the order of the ids, and SQLite would copy every whole row to sort them again.
        return rows.sort(byKeys(order));
      },
      count: async () => requireRow((await runWith(db, count, values))[0]).total,
    };
  };
}
