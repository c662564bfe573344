import { type RawBuilder, sql } from 'kysely';

// Released migrations depend on the SQL made here.

export interface RowTrigger {
  name: string;
  table: string;
  after: 'insert' | 'update' | 'delete';
  /** The columns that an update must set. */
  of?: readonly string[];
  /** This and the statements call the row `old` and `new`. */
  when: string;
  statements: readonly string[];
}

export const changed = (columns: readonly string[]): Pick<RowTrigger, 'after' | 'of' | 'when'> => ({
  after: 'update',
  of: columns,
  when: columns.map((column) => `old."${column}" is distinct from new."${column}"`).join(' or '),
});

function headOf({ name, table, after, of, when }: RowTrigger): string {
  const columns = of ? ` of ${of.map((column) => `"${column}"`).join(', ')}` : '';
  return `create trigger "${name}" after ${after}${columns} on "${table}" for each row when (${when})`;
}

export function sqliteRowTrigger(trigger: RowTrigger): RawBuilder<unknown>[] {
  return [sql.raw(`${headOf(trigger)} begin ${trigger.statements.join('; ')}; end`)];
}

export function postgresRowTrigger(trigger: RowTrigger): RawBuilder<unknown>[] {
  return [
    sql.raw(`create function "${trigger.name}"() returns trigger language plpgsql
      as $$ begin ${trigger.statements.join('; ')}; return null; end $$`),
    sql.raw(`${headOf(trigger)} execute function "${trigger.name}"()`),
  ];
}
