import { join } from 'node:path';
import { type Background, createBackground } from './background';
import { type Database, openDatabase } from './database/database';
import type { Logger } from './log';
import { type CodeSender, createCodeSender } from './senders/code-sender';
import type { Settings } from './settings';
import { createDiskStorage } from './storage/disk-storage';
import type { Storage } from './storage/storage';
import type { Clock } from './time';

/** Everything that a use case may depend on. */
export interface Site {
  settings: Settings;
  database: Database;
  storage: Storage;
  codeSender: CodeSender;
  background: Background;
  clock: Clock;
  log: Logger;
  close(): Promise<void>;
}

export interface SiteOverrides {
  clock?: Clock;
  codeSender?: CodeSender;
}

/** Connects, but does not migrate: the caller may want to look at the database first. */
export function openSite(settings: Settings, log: Logger, overrides: SiteOverrides = {}): Site {
  const clock = overrides.clock ?? (() => new Date());
  const database = openDatabase(settings, clock, log);
  const background = createBackground(log);
  return {
    settings,
    database,
    storage: createDiskStorage(join(settings.dataDir, 'media')),
    codeSender: overrides.codeSender ?? createCodeSender(settings, log),
    background,
    clock,
    log,
    async close() {
      await background.settled();
      await database.close();
    },
  };
}
