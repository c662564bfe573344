import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type { Localized } from '@plaza/shared-api';
import { Refusal } from './refusal';

export type StoreFault = 'missing' | 'empty' | 'damaged' | 'readOnly';

export class StoreError extends Error {
  constructor(readonly fault: StoreFault) {
    super(`The store is ${fault}`);
  }
}

/** For anyone who calls, so they name no path. */
const texts: Record<StoreFault, Localized> = {
  missing: {
    'zh-CN': '网站的数据库不见了。运营方应停止服务器，放回数据库或从备份恢复。',
    en: "The site's database is missing. The operator should stop the server, and put it back or restore a backup.",
  },
  empty: {
    'zh-CN': '网站的数据库是空的。运营方应停止服务器，并从备份恢复。',
    en: "The site's database is empty. The operator should stop the server, and restore a backup.",
  },
  damaged: {
    'zh-CN': '网站的数据库已损坏。运营方应运行 plaza check，并从备份恢复。',
    en: "The site's database is damaged. The operator should run plaza check, and restore a backup.",
  },
  readOnly: {
    'zh-CN': '网站的存储是只读的，无法保存任何内容。运营方应恢复服务器的写入权限。',
    en: "The site's storage is read-only, so nothing can be saved. The operator should let the server write to it again.",
  },
};

export const storeRefusal = (fault: StoreFault): Refusal => new Refusal('UNAVAILABLE', texts[fault]);

/** For the operator. `file` is SQLite's, and is left out for PostgreSQL. */
export function explainStoreFault(fault: StoreFault, file: string | undefined): string {
  const database = file ?? 'The database of PLAZA_DATABASE_URL';
  const restore = `${file ? 'Move it aside, with any -wal file' : 'Create an empty database'}, then run plaza restore with a backup`;
  return {
    missing: file
      ? `There is no site in ${dirname(file)}. Check the working folder and PLAZA_DATA_DIR; plaza serve makes a new site.`
      : 'There is no site in the database of PLAZA_DATABASE_URL. Check that setting; plaza serve makes a new site.',
    empty: `${database} is empty. ${restore}. For a new site, use an empty folder.`,
    damaged: `${database} is damaged. ${restore}.`,
    readOnly: file
      ? `${dirname(file)} or something in it is read-only. Let the user who runs Plaza write to all of it.`
      : `${database} or the media folder is read-only. Connect to the primary server, and let Plaza write to both.`,
  }[fault];
}

/** A path that does not exist yet counts as writable. */
export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}
