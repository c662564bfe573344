import { join } from 'node:path';
import { type Background, createBackground } from './background';
import { type Database, openDatabase, SQLITE_FILE } from './database/database';
import { createFetcher, type Fetcher, type FetcherOverrides } from './fetching/fetcher';
import type { Logger } from './log';
import type { ModerationHooks } from './moderation-hooks';
import { type CodeSender, createCodeSender } from './senders/code-sender';
import { createMailer, type Mailer } from './senders/mailer';
import type { Settings } from './settings';
import { createDiskStorage } from './storage/disk-storage';
import { createS3Storage } from './storage/s3-storage';
import type { Storage } from './storage/storage';
import type { StoreFault } from './store-faults';
import type { Clock } from './time';

/** Everything that a use case may depend on. */
export interface Site {
  settings: Settings;
  database: Database;
  /** Images. */
  storage: Storage;
  /** Files that are being imported. Never served. */
  importStorage: Storage;
  codeSender: CodeSender;
  mailer: Mailer | undefined;
  fetcher: Fetcher;
  moderation: ModerationHooks;
  background: Background;
  clock: Clock;
  log: Logger;
  close(): Promise<void>;
}

export interface SiteOverrides {
  clock?: Clock;
  codeSender?: CodeSender;
  fetching?: FetcherOverrides;
  /** A SQLite file that stands in for the site's own database. */
  sqliteFile?: string;
}

export function connectSite(
  settings: Settings,
  log: Logger,
  moderation: ModerationHooks,
  overrides: SiteOverrides = {},
): Site {
  const clock = overrides.clock ?? (() => new Date());
  const { sqliteFile = join(settings.dataDir, SQLITE_FILE) } = overrides;
  const databaseUrl = overrides.sqliteFile ? undefined : settings.databaseUrl;
  const database = openDatabase({ ...settings, databaseUrl, sqliteFile }, clock, log);
  const background = createBackground(log);
  const mailer = createMailer(settings);
  const fetcher = createFetcher(settings.fetching, overrides.fetching);
  const openStorage = (folder: string): Storage =>
    settings.s3 ? createS3Storage(settings.s3, folder) : createDiskStorage(join(settings.dataDir, folder));
  return {
    settings,
    database,
    storage: openStorage('media'),
    importStorage: openStorage('imports'),
    codeSender: overrides.codeSender ?? createCodeSender(settings, mailer, log),
    mailer,
    fetcher,
    moderation,
    background,
    clock,
    log,
    async close() {
      // First, so that nothing in the background waits for a slow site.
      await fetcher.close();
      await background.settled();
      await database.close();
    },
  };
}

/** Quick enough for every health check. It throws when the database does not answer. */
export async function findStoreFault({ database, storage }: Site): Promise<StoreFault | undefined> {
  return (await database.findFault()) ?? (storage.isReadOnly() ? 'readOnly' : undefined);
}
