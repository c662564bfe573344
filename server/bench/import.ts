import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtProgram, spawnPlaza } from '../src/test-support/process';
import { megabytesOf } from './memory';
import { createRandom } from './random';
import { CATEGORY_COUNT, type Size } from './seed';
import { call, signIn } from './single-requests';
import { words } from './text';

const SAMPLE_MS = 250;

function makeSheet({ apps, publishers }: Size): string {
  const random = createRandom(4);
  const rows = Array.from({ length: apps }, (_, index) => {
    const some = (count: number): string => words(random, count, index % 5 < 2);
    const [category, publisher] = [random.skewedUpTo(CATEGORY_COUNT), random.skewedUpTo(publishers / 10)];
    return `${some(2)},https://app${index}.example,分类${category},Studio ${publisher},${some(10)},${some(40)},${some(1)}|${some(1)}`;
  });
  return ['title,link,category,publisher,summary,description,tags', ...rows].join('\n');
}

/** Runs `plaza import` on the empty site that `url` serves, and reads from and writes to the site meanwhile. */
export async function timeImport(
  url: string,
  size: Size,
  variables: Record<string, string>,
): Promise<{ seconds: number; megabytes: number; slowestRead: number; slowestWrite: number }> {
  const file = join(variables.PLAZA_DATA_DIR as string, 'apps.csv');
  writeFileSync(file, makeSheet(size));
  const staff = await signIn(url);
  const startedAt = performance.now();
  const importer = spawnPlaza(builtProgram, ['import', file, '--json'], variables);
  const output = Promise.all([text(importer.stdout), text(importer.stderr)]);
  const isRunning = (): boolean => importer.exitCode === null && importer.signalCode === null;
  // One that fails ends the benchmark.
  async function keepWriting(): Promise<number> {
    let slowest = 0;
    for (let count = 0; isRunning(); count++, await sleep(SAMPLE_MS)) {
      const askedAt = performance.now();
      await call(url, '/admin/watched-words', staff, { word: `word${count}`, action: 'hold' });
      slowest = Math.max(slowest, performance.now() - askedAt);
    }
    return slowest;
  }
  const writing = keepWriting();
  writing.catch(() => importer.kill());
  let [megabytes, slowestRead] = [0, 0];
  while (isRunning()) {
    megabytes = Math.max(megabytes, megabytesOf(importer.pid as number));
    const askedAt = performance.now();
    await (await call(url, '/AppItem/all')).arrayBuffer();
    slowestRead = Math.max(slowestRead, performance.now() - askedAt);
    await sleep(SAMPLE_MS);
  }
  const slowestWrite = await writing;
  const seconds = (performance.now() - startedAt) / 1000;
  const { total } = (await (await call(url, '/AppItem/all')).json()) as { total: number };
  if (total !== size.apps) throw new Error(`The site has ${total} apps: ${(await output).join('')}`);
  return { seconds, megabytes, slowestRead, slowestWrite };
}
