import type { RawBuilder } from 'kysely';
import { sql } from 'kysely';
import { allOf, equals } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';

/** A stored value that follows from other rows. */
export interface Derived {
  column: string;
  /** The right value, worked out from scratch for a row of `table`. */
  truth(table: string): RawBuilder<unknown>;
}

/** The sum of `amount` over the rows of `child` that refer to this one by `key`. Both SQL texts call such a row `child`. */
export function counted(
  column: string,
  child: keyof Tables,
  key: string,
  condition = 'true',
  amount = '1',
): Derived {
  return {
    column,
    truth: (table) =>
      sql.raw(
        `(select coalesce(sum(${amount}), 0) from "${child}" as child where child."${key}" = "${table}".id and ${condition})`,
      ),
  };
}

export function sumOf(column: string, parts: readonly Derived[]): Derived {
  return {
    column,
    truth: (table) =>
      sql`(${sql.join(
        parts.map((part) => part.truth(table)),
        sql` + `,
      )})`,
  };
}

export async function findWrongIds(db: Reader, table: string, { column, truth }: Derived): Promise<number[]> {
  const wrong = sql<{
    id: number;
  }>`select id from ${sql.id(table)} where ${sql.id(column)} is distinct from ${truth(table)} order by id limit 5`;
  return (await wrong.execute(db)).rows.map(({ id }) => id);
}

/** Works the values out again, for one row or for all. Returns the columns that changed. */
export async function recount(
  tx: Writer,
  table: string,
  derived: readonly Derived[],
  id?: number,
): Promise<string[]> {
  const changed: string[] = [];
  for (const { column, truth } of derived) {
    const { numAffectedRows } = await sql`update ${sql.id(table)} set ${sql.id(column)} = ${truth(table)}
      where ${allOf(equals('id', id))} and ${sql.id(column)} is distinct from ${truth(table)}`.execute(tx);
    if (numAffectedRows) changed.push(column);
  }
  return changed;
}

export const CHILD_IS_VISIBLE = `child.moderation = 'visible'`;
