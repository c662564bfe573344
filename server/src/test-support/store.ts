import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { SQLITE_FILE } from '../platform/database/database';
import { createDatabase } from './postgres-cluster';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plaza-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** The variables for a data folder and a database that last as long as the test. */
export async function createStore({ isPostgres = Boolean(inject('postgresUrl')), isMigrated = true } = {}) {
  const folder = temporaryFolder();
  const templates = isMigrated ? inject('templates') : {};
  if (!isPostgres) {
    if (isMigrated) copyFileSync(templates.sqlite, join(folder, SQLITE_FILE));
    return { PLAZA_DATA_DIR: folder };
  }
  const database = await createDatabase(inject('postgresUrl'), templates.postgres);
  onTestFinished(database.drop);
  return { PLAZA_DATA_DIR: folder, PLAZA_DATABASE_URL: database.url };
}
