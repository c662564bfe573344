import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Dialect } from './dialect';
import type { Tables } from './tables';

export type Condition = Expression<SqlBool> | false | '' | null | undefined;

/** Joins the conditions that apply. */
function joinWith(operator: 'and' | 'or', conditions: Condition[]): RawBuilder<SqlBool> {
  const applying = conditions.filter((condition) => typeof condition === 'object' && condition !== null);
  return applying.length > 0
    ? sql`(${sql.join(applying, sql.raw(` ${operator} `))})`
    : sql.lit(operator === 'and');
}

export const allOf = (...conditions: Condition[]): RawBuilder<SqlBool> => joinWith('and', conditions);
export const anyOf = (...conditions: Condition[]): RawBuilder<SqlBool> => joinWith('or', conditions);

/** An optional filter: it applies only when a value was given. */
export function equals(column: string, value: string | number | boolean | null | undefined): Condition {
  return value !== undefined && value !== null && sql<SqlBool>`${sql.ref(column)} = ${value}`;
}

/** An optional filter: it applies only when a list was given. */
export function isIn(column: string, values: readonly (string | number)[] | undefined): Condition {
  if (!values) return undefined;
  if (values.length === 0) return sql<SqlBool>`false`;
  // Each length is another statement to prepare and keep, so the list repeats up to a power of two.
  const length = 2 ** Math.ceil(Math.log2(values.length));
  return sql<SqlBool>`${sql.ref(column)} in (${sql.join([...values, ...values].slice(0, length))})`;
}

/** Matches any part of a column, without regard to ASCII case. `%` and `_` in the text stay text. */
export function contains(
  { dialect }: { dialect: Dialect },
  column: string | Expression<unknown>,
  text: string,
): RawBuilder<SqlBool> {
  const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`;
  return sql`${typeof column === 'string' ? sql.ref(column) : column} ${dialect.likeInAnyCase} ${pattern} escape '!'`;
}

/** Selects the `id` of each row that `contains` the text, without reading the others. The column needs a trigram index. */
export function selectContaining(
  db: { dialect: Dialect },
  table: keyof Tables,
  column: string,
  text: string,
): RawBuilder<unknown> {
  const candidates = db.dialect.trigrams.selectCandidates(table, column, text);
  return sql`select id from ${sql.id(table)}
    where ${db.dialect.isAmong(sql.ref('id'), candidates)} and ${contains(db, column, text)}`;
}

/** The row's `id` is one that any of these subqueries selects. */
export function isInAny(
  { dialect }: { dialect: Dialect },
  ...subqueries: (RawBuilder<unknown> | false | '' | undefined)[]
): RawBuilder<SqlBool> {
  return dialect.isAmong(sql.ref('id'), sql.join(subqueries.filter(Boolean), sql` union all `));
}

export const containsInAnyLanguage = (
  db: { dialect: Dialect },
  column: string,
  text: string,
): RawBuilder<SqlBool> => anyOf(...['', 'Zh', 'En'].map((suffix) => contains(db, column + suffix, text)));
