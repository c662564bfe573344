import { sql } from 'kysely';
import type { Reader } from '../../platform/database/database';
import { tableDescriptions, tableNames } from '../all-domains';

async function findMissingTriggers(db: Reader): Promise<string[]> {
  const { rows } = await db.dialect.selectTriggers.$castTo<{ name: string }>().execute(db);
  return tableNames
    .flatMap((table) => tableDescriptions[table].triggers ?? [])
    .filter((trigger) => !rows.some(({ name }) => name === trigger))
    .map((trigger) => `the trigger ${trigger} is missing`);
}

async function findMissingTrigrams(db: Reader): Promise<string[]> {
  const faults: string[] = [];
  for (const table of tableNames) {
    for (const column of tableDescriptions[table].trigrams ?? []) {
      const missing = db.dialect.trigrams.selectMissing?.(table, column);
      const { rows } = missing ? await sql<{ id: number }>`${missing} limit 5`.execute(db) : { rows: [] };
      if (rows.length > 0)
        faults.push(`the index of ${table}.${column} lacks id ${rows.map(({ id }) => id).join(', ')}`);
    }
  }
  return faults;
}

export async function findDamage(db: Reader): Promise<string[]> {
  const { rows } = await db.dialect.selectDamage.$castTo<{ fault: string }>().execute(db);
  if (rows.length > 0) return [...new Set(rows.map(({ fault }) => fault))];
  return [...(await findMissingTriggers(db)), ...(await findMissingTrigrams(db))];
}
