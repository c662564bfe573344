import { type ColumnDefinitionBuilder, sql } from 'kysely';

// Released migrations depend on these: add to this file, but change nothing in it.

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Constraint = (column) => column.notNull();

export function defaulting(value: string | number | boolean): Constraint {
  return (column) => column.notNull().defaultTo(value);
}

export function oneOf(name: string, values: readonly string[]): Constraint {
  return (column) =>
    column.notNull().check(sql`${sql.id(name)} in (${sql.join(values.map((value) => sql.lit(value)))})`);
}

/** The row goes when the row that it refers to does. */
export function partOf(target: string): Constraint {
  return (column) => column.notNull().references(target).onDelete('cascade');
}

export function maybePartOf(target: string): Constraint {
  return (column) => column.references(target).onDelete('cascade');
}
