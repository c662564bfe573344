import DataLoader from 'dataloader';
import { type Compilable, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Reader } from './database';
import { prepare, prepareRows } from './prepared';

const MAX_IDS_AT_ONCE = 200;

/**
 * A hot read of one row. Requests that arrive together share one statement, which starts after the last of them
 * has asked. No row is kept, so none is stale.
 */
export function prepareById<Row extends { id: number }>(
  idColumn: string,
  build: (db: Reader, isWanted: RawBuilder<SqlBool>) => Compilable<Row>,
): (db: Reader, id: number) => Promise<Row | undefined> {
  const column = sql.ref(idColumn);
  const readOne = prepare((db, { id }: { id: number }) => build(db, sql`${column} = ${id}`));
  const readMany = prepareRows((db, { json }: { json: string }) =>
    build(db, db.dialect.isAmong(column, db.dialect.selectItems(json, 'bigint'))),
  );
  const loaders = new WeakMap<Reader, DataLoader<number, Row | undefined>>();

  function createLoader(db: Reader): DataLoader<number, Row | undefined> {
    async function read(ids: readonly number[]): Promise<(Row | undefined)[]> {
      const rows = await readMany(db, { json: JSON.stringify(ids) });
      const byId = new Map(rows.map((row) => [row.id, row]));
      return ids.map((id) => byId.get(id));
    }
    const loader = new DataLoader(read, { cache: false, maxBatchSize: MAX_IDS_AT_ONCE });
    loaders.set(db, loader);
    return loader;
  }

  return (db, id) =>
    db.isTransaction ? readOne(db, { id }) : (loaders.get(db) ?? createLoader(db)).load(id);
}
