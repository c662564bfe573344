import { type RawBuilder, sql } from 'kysely';

// Released migrations depend on the SQL made here.

/** Columns of `parent` that the database keeps equal to a sum over the rows of `child`, cascades included. */
export interface KeptCounts {
  parent: string;
  child: string;
  /** The child's column that holds the parent's id. */
  key: string;
  /** The parent's id is then the remainder of the key by this number. */
  shards?: number;
  /** What one child row, called `it`, adds to each of the parent's columns. */
  counts: Record<string, string>;
}

type Operation = 'insert' | 'update' | 'delete';
type Version = 'old' | 'new';

const versionsByOperation: Record<Operation, Version[]> = {
  insert: ['new'],
  update: ['old', 'new'],
  delete: ['old'],
};
const signs: Record<Version, string> = { old: '-', new: '+' };

const parentIdOf = (row: string, key: string, shards?: number): string =>
  `${row}."${key}"${shards ? ` % ${shards}` : ''}`;

export function sqliteCountTriggers({
  parent,
  child,
  key,
  shards,
  counts,
}: KeptCounts): RawBuilder<unknown>[] {
  const amounts = Object.entries(counts);
  const watched = new Set([
    key,
    ...amounts.flatMap(([, amount]) => Array.from(amount.matchAll(/\bit\."?(\w+)/g), (match) => match[1])),
  ]);
  const step = (version: Version): string => {
    const of = (amount: string): string => `(${amount.replace(/\bit\./g, `${version}.`)})`;
    return `update "${parent}" set ${amounts.map(([column, amount]) => `"${column}" = "${column}" ${signs[version]} ${of(amount)}`).join(', ')}
      where id = ${parentIdOf(version, key, shards)} and (${amounts.map(([, amount]) => `${of(amount)} <> 0`).join(' or ')});`;
  };
  return Object.entries(versionsByOperation).map(([operation, versions]) => {
    const event =
      operation === 'update'
        ? `update of ${[...watched].map((column) => `"${column}"`).join(', ')}`
        : operation;
    return sql.raw(
      `create trigger "${child}_${key}_${operation}" after ${event} on "${child}" begin ${versions.map(step).join(' ')} end`,
    );
  });
}

/** Per statement and not per row: updating one parent many times in a transaction takes quadratic time. */
export function postgresCountTriggers({
  parent,
  child,
  key,
  shards,
  counts,
}: KeptCounts): RawBuilder<unknown>[] {
  const columns = Object.keys(counts).map((column) => `"${column}"`);
  const contributions = (version: Version): string =>
    `select ${parentIdOf('it', key, shards)} as id, ${Object.entries(counts)
      .map(([column, amount]) => `${signs[version]}(${amount}) as "${column}"`)
      .join(', ')}
      from ${version}_rows as it where it."${key}" is not null`;
  return Object.entries(versionsByOperation).flatMap(([operation, versions]) => {
    const name = `"${child}_${key}_${operation}"`;
    const changes = `select id, ${columns.map((column) => `sum(${column}) as ${column}`).join(', ')}
      from (${versions.map(contributions).join(' union all ')}) as contributions
      group by id having ${columns.map((column) => `sum(${column}) <> 0`).join(' or ')}`;
    return [
      // A statement trigger fires for no rows too, so without the `if` a table that counts itself would never stop.
      sql.raw(`create function ${name}() returns trigger language plpgsql as $$ begin
        if exists (${changes}) then
          update "${parent}" as parent set ${columns.map((column) => `${column} = parent.${column} + changes.${column}`).join(', ')}
          from (${changes}) as changes where parent.id = changes.id;
        end if;
        return null;
      end $$`),
      sql.raw(`create trigger ${name} after ${operation} on "${child}"
        referencing ${versions.map((version) => `${version} table as ${version}_rows`).join(' ')}
        for each statement execute function ${name}()`),
    ];
  });
}
