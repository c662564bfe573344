import { statSync } from 'node:fs';
import { MINUTE } from '../../time';
import { LOCK_PATIENCE } from '../faults';

const LONGEST_WAIT = 2 * MINUTE;

/** Whether a write that began to wait at this `performance.now()` should give up. */
export type HasWaitedEnough = (since: number) => boolean;

/** A large import is worth waiting for, and a stuck writer is not. The log tells them apart: only the first keeps writing to it. */
export function patienceFor(file: string): HasWaitedEnough {
  return (since) => {
    const waited = performance.now() - since;
    if (waited <= LOCK_PATIENCE) return false;
    const lastWrittenAt = statSync(`${file}-wal`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return waited > LONGEST_WAIT || Date.now() - lastWrittenAt > LOCK_PATIENCE;
  };
}
