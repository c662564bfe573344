import { type Kysely, Migrator, sql } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Dialect } from './dialect';
import type { Engine } from './engine';
import { createAccounts } from './migrations/0001-accounts';
import { createCatalogue } from './migrations/0002-catalogue';
import { createCommunity } from './migrations/0003-community';
import { createMessaging } from './migrations/0004-messaging';
import { createModeration } from './migrations/0005-moderation';
import { createOps } from './migrations/0006-ops';
import { openTargetTypes } from './migrations/0007-open-target-types';
import { createStoredReplies } from './migrations/0008-stored-replies';
import { addEverydayUse } from './migrations/0009-everyday-use';
import { addSecondFactor } from './migrations/0010-second-factor';
import { addUploadSizes } from './migrations/0011-upload-sizes';
import { addRichListings } from './migrations/0012-rich-listings';
import { addUpkeep } from './migrations/0013-upkeep';
import { addForgivingSearch } from './migrations/0014-forgiving-search';
import { addClaimsAndSuggestions } from './migrations/0015-claims-and-suggestions';
import { addSpeed } from './migrations/0016-speed';
import { requireRow } from './prepared';
import type { Tables } from './tables';

export type Migrations = Record<string, (db: Kysely<unknown>, dialect: Dialect) => Promise<void>>;

/** Append only: a released migration is never edited. */
export const migrations: Migrations = {
  '0001-accounts': createAccounts,
  '0002-catalogue': createCatalogue,
  '0003-community': createCommunity,
  '0004-messaging': createMessaging,
  '0005-moderation': createModeration,
  '0006-ops': createOps,
  '0007-open-target-types': openTargetTypes,
  '0008-stored-replies': createStoredReplies,
  '0009-everyday-use': addEverydayUse,
  '0010-second-factor': addSecondFactor,
  '0011-upload-sizes': addUploadSizes,
  '0012-rich-listings': addRichListings,
  '0013-upkeep': addUpkeep,
  '0014-forgiving-search': addForgivingSearch,
  '0015-claims-and-suggestions': addClaimsAndSuggestions,
  '0016-speed': addSpeed,
};

export async function migrate(engine: Engine, known: Migrations = migrations): Promise<void> {
  const steps = Object.entries(known).map(([name, up]) => [
    name,
    { up: (db: Kysely<unknown>) => up(db, engine.dialect) },
  ]);
  const migrator = new Migrator({
    db: engine.migrator,
    provider: { getMigrations: async () => Object.fromEntries(steps) },
  });

  const states = await migrator.getMigrations();
  const next = states.find(({ executedAt }) => !executedAt);
  if (next && next !== states[0]) await engine.snapshot?.(`before-${next.name}`);

  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw newerDatabase();
  }
  if (error) throw error;
}

/** The name of the last migration that the database has had. */
export async function readLastMigration(db: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ name: string }>`select max(name) as name from kysely_migration`.execute(db);
  return requireRow(rows[0]).name;
}

export const latestMigration = Object.keys(migrations).at(-1) ?? '';

export function newerDatabase(): OperatorError {
  return new OperatorError('This database was written by a newer Plaza. Upgrade Plaza to open it.');
}
