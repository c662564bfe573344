import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Kysely, sql } from 'kysely';
import { isWritable, StoreError, type StoreFault } from '../../store-faults';
import { storeFaultOf } from '../faults';
import type { Tables } from '../tables';
import type { Role } from './kysely';

async function listTables(db: Kysely<Tables>): Promise<string[]> {
  const { rows } = await sql<{
    name: string;
  }>`select name from sqlite_schema where type = 'table' and rootpage > 0`.execute(db);
  return rows.map(({ name }) => name);
}

export interface FileWatch {
  findFault(db: Kysely<Tables>): Promise<StoreFault | undefined>;
  /** A new connection would make an empty file and delete the log, or stay read-only for good. */
  checkBeforeOpening(role: Role): void;
}

/** It never opens the file itself: closing it again would drop every lock that SQLite holds in this process. */
export function watchFile(file: string): FileWatch {
  let inode: number | undefined;

  function look(): StoreFault | undefined {
    const found = statSync(file, { throwIfNoEntry: false });
    inode ??= found?.ino;
    // With another file in its place, the open one is lost all the same.
    if (!found || found.ino !== inode) return 'missing';
    if (found.size === 0) return 'empty';
    return [file, dirname(file)].every(isWritable) ? undefined : 'readOnly';
  }

  return {
    async findFault(db) {
      const fault = look();
      if (fault) return fault;
      const tables = await listTables(db);
      if (tables.includes('siteFacts')) return undefined;
      // A first start that was cut short has made only the list of migrations.
      return tables.includes('kysely_migration') ? 'missing' : 'empty';
    },
    checkBeforeOpening(role) {
      const fault = inode === undefined ? undefined : look();
      if (fault && (fault !== 'readOnly' || role !== 'reader')) throw new StoreError(fault);
    },
  };
}

/** Reads every page. It goes table by table, so that stopping need not wait for all of it. */
export async function findsDamage(db: Kysely<Tables>, mustStop: () => boolean): Promise<boolean> {
  try {
    // A cache is no use to one pass, and its memory would stay with the process.
    await sql`pragma cache_size = -1024`.execute(db);
    for (const table of await listTables(db)) {
      if (mustStop()) break;
      const { rows } =
        await sql`select quick_check from pragma_quick_check(${table}) where quick_check <> 'ok'`.execute(db);
      if (rows.length > 0) return true;
    }
    return false;
  } catch (error) {
    if (storeFaultOf(error) === 'damaged') return true;
    throw error;
  }
}
