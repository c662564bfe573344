import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';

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

type Table = CreateTableBuilder<string, string>;

export function counters(...names: string[]): (table: Table) => Table {
  return (table) => names.reduce((partial, name) => partial.addColumn(name, 'bigint', defaulting(0)), table);
}

export function moderationColumns(table: Table): Table {
  return table
    .addColumn('moderation', 'text', (column) =>
      oneOf('moderation', ['visible', 'held', 'removed'])(column).defaultTo('visible'),
    )
    .addColumn('moderationReason', 'text');
}

export function oneIf(condition: string): string {
  return `case when ${condition} then 1 else 0 end`;
}

export async function runAll(
  db: Kysely<unknown>,
  steps: readonly { execute(db: Kysely<unknown>): Promise<unknown> }[],
): Promise<void> {
  for (const step of steps) await step.execute(db);
}
