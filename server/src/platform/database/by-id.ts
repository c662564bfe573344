import DataLoader from 'dataloader';
import { type Compilable, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Reader } from './database';
import { prepare, prepareRows } from './prepared';

const MAX_READS_AT_ONCE = 100;

type Build<Row> = (db: Reader, isWanted: RawBuilder<SqlBool>) => Compilable<Row>;
type Ids = readonly number[];

/**
 * A hot read of rows by id. Requests that arrive together share one statement, which starts after the last of them
 * has asked, and the map holds the rows of them all. No row is kept, so none is stale.
 */
export function prepareByIds<Row extends { id: number }>(
  build: Build<Row>,
): (db: Reader, ids: Ids) => Promise<ReadonlyMap<number, Row>> {
  const readRows = prepareRows((db, { json }: { json: string }) =>
    build(db, db.dialect.isAmong(sql.ref('id'), db.dialect.selectItems(json, 'bigint'))),
  );
  const loaders = new WeakMap<Reader, DataLoader<Ids, Map<number, Row>>>();

  function createLoader(db: Reader): DataLoader<Ids, Map<number, Row>> {
    async function read(asked: readonly Ids[]): Promise<Map<number, Row>[]> {
      const rows = await readRows(db, {
        json: JSON.stringify([...new Set(([] as number[]).concat(...asked))]),
      });
      const byId = new Map(rows.map((row) => [row.id, row]));
      return asked.map(() => byId);
    }
    const loader = new DataLoader(read, { cache: false, maxBatchSize: MAX_READS_AT_ONCE });
    loaders.set(db, loader);
    return loader;
  }

  return (db, ids) => (loaders.get(db) ?? createLoader(db)).load(ids);
}

/** The same for one row. A transaction has nobody to share with. */
export function prepareById<Row extends { id: number }>(
  build: Build<Row>,
): (db: Reader, id: number) => Promise<Row | undefined> {
  const readAlone = prepare((db, { id }: { id: number }) => build(db, sql`id = ${id}`));
  const readTogether = prepareByIds(build);
  return async (db, id) =>
    db.isTransaction ? readAlone(db, { id }) : (await readTogether(db, [id])).get(id);
}
