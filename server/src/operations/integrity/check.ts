import { searchIndexes } from '../../catalogue/page-queries';
import type { Reader } from '../../platform/database/database';
import { randomToken } from '../../platform/secrets';
import type { Site } from '../../platform/site';
import { findWrongIds, recount } from '../../services/counts/queries';
import { findImageFault } from '../../services/files/inspect';
import { readUsedUploads } from '../../services/files/queries';
import { findSearchFaults, rebuildSearch } from '../../services/search/queries';
import type { ListedTable } from '../../services/visibility/queries';
import { publicConditions, visibilityOf } from '../../services/visibility/queries';
import { tableDescriptions, tableNames } from '../all-domains';
import { findDamage } from './queries';

/** Visibility first, and then counts from the last table to the first, so that each depends only on earlier ones. */
const derivedByTable = [
  ...(Object.keys(publicConditions) as ListedTable[]).map((table) => ({
    table,
    derived: [visibilityOf(table)],
  })),
  ...tableNames.toReversed().map((table) => {
    const { counts = [], derived = [] } = tableDescriptions[table];
    return { table, derived: [...counts, ...derived] };
  }),
];

async function findWrongCounts(db: Reader): Promise<string[]> {
  const faults: string[] = [];
  for (const { table, derived } of derivedByTable) {
    for (const value of derived) {
      const ids = await findWrongIds(db, table, value);
      if (ids.length > 0) faults.push(`${table}.${value.column} is wrong for id ${ids.join(', ')}`);
    }
  }
  return faults;
}

async function findMediaFaults({ storage, database }: Site): Promise<string[]> {
  const probe = `check-${randomToken(6)}`;
  await storage.put(probe, Buffer.from('plaza'));
  await storage.remove(probe);

  const faults: string[] = [];
  for await (const uploads of readUsedUploads(database.reader)) {
    for (const upload of uploads) {
      const fault = await findImageFault(storage, upload);
      if (fault) faults.push(fault);
    }
  }
  return faults;
}

function withAdvice(damage: string[]): string[] {
  const advice =
    'it is damaged. Try plaza backup, and restore that file into a new site; if it fails, restore your last backup';
  return damage.length > 0 ? [...damage, advice] : [];
}

/** What is wrong with each part of a site. A sound part has an empty list. */
export async function checkSite(site: Site): Promise<Record<string, string[]>> {
  const stored = await site.database.readConsistently(async (db) => ({
    database: withAdvice(await findDamage(db)),
    counts: await findWrongCounts(db),
    'search index': await findSearchFaults(db, searchIndexes),
  }));
  return { ...stored, media: await findMediaFaults(site).catch((error: Error) => [error.message]) };
}

export function repairSite({ database }: Site): Promise<void> {
  return database.write(async (tx) => {
    for (const { table, derived } of derivedByTable) await recount(tx, table, derived);
    await rebuildSearch(tx, searchIndexes);
  });
}
