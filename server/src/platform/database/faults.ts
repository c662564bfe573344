import { StoreError, type StoreFault } from '../store-faults';
import { SECOND } from '../time';

/** How long a write waits for others before the caller gets a 503. */
export const LOCK_PATIENCE = 10 * SECOND;

function hasCode(error: unknown, pattern: RegExp): boolean {
  return error instanceof Error && 'code' in error && pattern.test(String(error.code));
}

/** SQLite is busy, or PostgreSQL met a serialization failure, a deadlock or a lock that stays held. */
export function isLockConflict(error: unknown): boolean {
  return hasCode(error, /^(SQLITE_BUSY|40001|40P01|55P03)$/);
}

export function isLockTimeout(error: unknown): boolean {
  return hasCode(error, /^55P03$/);
}

/** A unique or foreign key refused the write. */
export function isKeyViolation(error: unknown): boolean {
  return hasCode(error, /^(SQLITE_KEY|23503|23505)$/);
}

export function isDiskFull(error: unknown): boolean {
  return hasCode(error, /^(SQLITE_FULL|53100|ENOSPC|EDQUOT)$/);
}

export function storeFaultOf(error: unknown): StoreFault | undefined {
  if (error instanceof StoreError) return error.fault;
  if (hasCode(error, /^(SQLITE_CORRUPT|XX001|XX002)$/)) return 'damaged';
  return hasCode(error, /^(SQLITE_READONLY|25006|EROFS|EACCES)$/) ? 'readOnly' : undefined;
}

/** The database or the disk is unreachable, silent, restarting or full. */
export function isOutage(error: unknown): boolean {
  return (
    hasCode(
      error,
      /^(SQLITE_(FULL|IOERR|CANTOPEN)|08...|53...|57P0.|57014|25P03|ETIMEDOUT|ECONNREFUSED|ECONNRESET|EPIPE|ENOTFOUND|ENOSPC|EDQUOT|STORAGE)$/,
    ) ||
    // pg gives these no code.
    (error instanceof Error &&
      /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/.test(
        error.message,
      ))
  );
}
