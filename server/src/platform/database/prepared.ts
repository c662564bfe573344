import type { Compilable, CompiledQuery } from 'kysely';
import type { Reader } from './database';
import { nameStatement } from './statement-names';

// Building a query costs several times what running it does, so the hot ones are built once, with slots for their values.

class Slot {
  constructor(readonly name: string) {}
}

/** A stand-in for a value. It may go wherever a query takes a parameter, but must not be looked into. */
export const slot = <Value>(name: string): Value => new Slot(name) as Value;

/**
 * `values` and `db.now` are slots, except that null and undefined stay as they are, so a filter can be left out.
 * Whatever else changes the SQL goes in `variant`.
 */
export type Build<Values, Variant, Built> = (db: Reader, values: Values, variant: Variant) => Built;

/** Builds once for each engine, variant and set of values given. A list changes the SQL by its length, so it is built each time. */
export function onceForEachShape<Values extends object, Variant extends string | undefined, Built>(
  build: Build<Values, Variant, Built>,
): Build<Values, Variant, Built> {
  const shapes = new Map<string, Built>();
  return (db, values, variant) => {
    const entries = Object.entries(values);
    if (entries.some(([, value]) => Array.isArray(value))) return build(db, values, variant);
    let key = `${db.dialect.name} ${variant}`;
    for (const [name, value] of entries)
      key += ` ${name}${value === undefined || value === null ? `=${value}` : ''}`;
    const known = shapes.get(key);
    if (known) return known;

    const slots = Object.fromEntries(
      entries.map(([name, value]) => [name, value === undefined || value === null ? value : slot(name)]),
    );
    const template = Object.assign(db.withoutPlugins(), {
      dialect: db.dialect,
      timeZone: db.timeZone,
      now: slot<Date>('now'),
    });
    const built = build(template, slots as Values, variant);
    shapes.set(key, built);
    return built;
  };
}

export async function runWith<Row>(db: Reader, compiled: CompiledQuery<Row>, values: object): Promise<Row[]> {
  const fill = ({ name }: Slot): unknown =>
    name === 'now' ? db.now : (values as Record<string, unknown>)[name];
  const parameters = compiled.parameters.map((parameter) =>
    parameter instanceof Slot ? fill(parameter) : parameter,
  );
  if (compiled.parameters.some((parameter) => parameter instanceof Slot)) nameStatement(compiled.sql);
  return (await db.getExecutor().executeQuery<Row>({ ...compiled, parameters })).rows;
}

type Run<Values, Variant, Result> = undefined extends Variant
  ? (db: Reader, values: Values) => Result
  : (db: Reader, values: Values, variant: Variant) => Result;

export function prepareRows<Values extends object, Row, Variant extends string | undefined = undefined>(
  build: Build<Values, Variant, Compilable<Row>>,
): Run<Values, Variant, Promise<Row[]>> {
  const compile = onceForEachShape<Values, Variant, CompiledQuery<Row>>((...given) =>
    build(...given).compile(),
  );
  const run: Build<Values, Variant, Promise<Row[]>> = (db, values, variant) =>
    runWith(db, compile(db, values, variant), values);
  return run as Run<Values, Variant, Promise<Row[]>>;
}

/** A query for at most one row, or a write. */
export function prepare<Values extends object, Row, Variant extends string | undefined = undefined>(
  build: Build<Values, Variant, Compilable<Row>>,
): Run<Values, Variant, Promise<Row | undefined>> {
  const readRows = prepareRows(build) as Build<Values, Variant, Promise<Row[]>>;
  const run: Build<Values, Variant, Promise<Row | undefined>> = async (db, values, variant) =>
    (await readRows(db, values, variant))[0];
  return run as Run<Values, Variant, Promise<Row | undefined>>;
}

/** The row of a query that always has one, such as a count or an insert. */
export function requireRow<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Error('A query that must return a row returned none');
  return row;
}
