import { pino } from 'pino';
import { createLogger } from '../platform/log';
import { OperatorError } from '../platform/operator-error';
import { parseSettings, readEnvironment } from '../platform/settings';
import { openSite, type Site } from '../platform/site';

/** Names the setting to look at when the database cannot be opened. */
export async function migrateOrExplain({ database, settings }: Site): Promise<void> {
  try {
    await database.migrate();
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `The database of ${settings.databaseUrl ? 'PLAZA_DATABASE_URL' : 'PLAZA_DATA_DIR'} cannot be opened: ${message || code}`,
    );
  }
}

/** Opens the site for one command. The log goes to standard error, which keeps standard output for the result. */
export async function withSite(work: (site: Site) => Promise<void>): Promise<void> {
  const settings = parseSettings(readEnvironment());
  const site = openSite(settings, createLogger(settings.logLevel, pino.destination(2)));
  try {
    await migrateOrExplain(site);
    await work(site);
  } finally {
    await site.close();
  }
}
