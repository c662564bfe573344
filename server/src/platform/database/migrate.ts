import { type Kysely, Migrator } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Dialect } from './dialect';
import type { Engine } from './engine';
import { createAccounts } from './migrations/0001-accounts';
import { createCatalogue } from './migrations/0002-catalogue';

/** Append only: a released migration is never edited. */
const migrations: Record<string, (db: Kysely<unknown>, dialect: Dialect) => Promise<void>> = {
  '0001-accounts': createAccounts,
  '0002-catalogue': createCatalogue,
};

export async function migrate({ writer, dialect }: Engine): Promise<void> {
  const steps = Object.entries(migrations).map(([name, up]) => [
    name,
    { up: (db: Kysely<unknown>) => up(db, dialect) },
  ]);
  const migrator = new Migrator({
    db: writer,
    provider: { getMigrations: async () => Object.fromEntries(steps) },
  });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new OperatorError('This database was written by a newer Plaza. Upgrade Plaza to open it.');
  }
  if (error) throw error;
}
