import { spawnSync } from 'node:child_process';

/** A process's resident size; 0 once it has ended. */
export function megabytesOf(pid: number): number {
  return Number(spawnSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }).stdout) / 1024;
}
