import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { searchIndexes } from '../catalogue/page-queries';
import { SQLITE_FILE } from '../platform/database/database';
import { storeFaultOf } from '../platform/database/faults';
import { SERVER_LOCK } from '../platform/database/sqlite/server-lock';
import { OperatorError } from '../platform/operator-error';
import type { Settings } from '../platform/settings';
import { findStoreFault, type Site } from '../platform/site';
import { explainStoreFault, type StoreFault } from '../platform/store-faults';
import { continueReindexing } from '../services/search/reindexing';

export const sqliteFileOf = ({ databaseUrl, dataDir }: Settings): string | undefined =>
  databaseUrl ? undefined : join(dataDir, SQLITE_FILE);

export const unfit = (fault: StoreFault, settings: Settings): OperatorError =>
  new OperatorError(explainStoreFault(fault, sqliteFileOf(settings)));

/** Names the setting to look at when the database cannot be opened. */
export async function explaining<Value>(settings: Settings, opening: () => Promise<Value>): Promise<Value> {
  try {
    return await opening();
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const fault = storeFaultOf(error);
    if (fault) throw unfit(fault, settings);
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `The database of ${settings.databaseUrl ? 'PLAZA_DATABASE_URL' : 'PLAZA_DATA_DIR'} cannot be opened: ${message || code}`,
    );
  }
}

/** Throws a sentence for any fault but those given. */
export async function checkStore(
  site: Site,
  tolerated: readonly StoreFault[],
): Promise<StoreFault | undefined> {
  const fault = await explaining(site.settings, () => findStoreFault(site));
  if (fault && !tolerated.includes(fault)) throw unfit(fault, site.settings);
  return fault;
}

/** A new site here would hide the loss of the old one. */
export function refuseLostDatabase(settings: Settings): void {
  const file = sqliteFileOf(settings);
  if (!file || existsSync(file)) return;
  const media = join(settings.dataDir, 'media');
  const traces = [`${file}-wal`, join(settings.dataDir, SERVER_LOCK)];
  if (traces.some(existsSync) || (existsSync(media) && readdirSync(media).length > 0)) {
    throw new OperatorError(
      `${file} is missing, but other files of its site are there. Put it back, or run plaza restore with a backup. For a new site, use an empty folder.`,
    );
  }
}

export async function migrateStore(site: Site, { mayBeNew }: { mayBeNew: boolean }): Promise<void> {
  await checkStore(site, mayBeNew ? ['missing'] : []);
  await explaining(site.settings, site.database.migrate);
  // A new file is watched from its first look on.
  await checkStore(site, []);
  await continueReindexing(site, searchIndexes);
}
