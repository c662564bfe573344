import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ensureFirstAdmin } from '../src/accounts/staff/accounts';
import { openSite } from '../src/open-site';
import { readHighestId } from '../src/platform/database/paging';
import { createLogger } from '../src/platform/log';
import { parseSettings } from '../src/platform/settings';
import { runSql, startCluster } from '../src/test-support/postgres-cluster';
import { builtProgram, servePlaza } from '../src/test-support/process';
import { timeImport } from './import';
import { megabytesOf } from './memory';
import { measurePressure } from './pressure/measure';
import { seed, sizeAt } from './seed';
import { ADMIN_PASSWORD, timeSingleRequests } from './single-requests';
import { holdStreams, STREAM_COUNT } from './streams';
import { printHead, printRow } from './table';
import { measureThroughput } from './throughput';
import { workloadsFor } from './workloads';

const { values: options } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    postgres: { type: 'boolean', default: false },
    rounds: { type: 'string', default: '7' },
    /** Keeps the seeded SQLite site in this folder, and uses it again. */
    keep: { type: 'string' },
    /** The same for PostgreSQL: the address of a database that is empty, or was seeded by an earlier run. */
    database: { type: 'string' },
    /** Runs only the workloads whose name matches this pattern. */
    only: { type: 'string', default: '' },
    /** Times the single requests, in place of the rest. */
    single: { type: 'boolean', default: false },
    /** Times an import into an empty site, in place of the rest. */
    import: { type: 'boolean', default: false },
    /** Times the heaviest requests, and what others wait meanwhile, in place of the rest. */
    pressure: { type: 'boolean', default: false },
  },
});
const size = sizeAt(Number(options.scale));
/** V8 gives start-up's garbage back only after a quiet spell. */
const SETTLING_MS = 20_000;

async function fillSite(variables: Record<string, string>): Promise<void> {
  const site = openSite(parseSettings(variables), createLogger('error'));
  await site.database.migrate();
  if ((await readHighestId(site.database.reader, 'users')) === 0) {
    console.log(`Seeding ${JSON.stringify(size)}`);
    await seed(site, size);
    if (variables.PLAZA_DATABASE_URL) await runSql(variables.PLAZA_DATABASE_URL, 'vacuum analyze');
  }
  await ensureFirstAdmin(site);
  await site.close();
}

async function measure(variables: Record<string, string>): Promise<void> {
  const startedAt = performance.now();
  const server = await servePlaza(builtProgram, variables);
  const startUp = performance.now() - startedAt;
  const readMegabytes = (): number => megabytesOf(server.pid);
  try {
    if (!options.only && !options.single) {
      await sleep(SETTLING_MS);
      const idle = readMegabytes();
      const streams = await holdStreams(server.url, size, readMegabytes);
      printHead('Start-up ms', 'Idle MB', `MB with ${STREAM_COUNT} streams`, 'Delivery p99 ms');
      printRow(startUp, idle, streams.megabytes, streams.p99);
    }
    if (!options.only) {
      printHead('Single request', 'Median ms', 'Slowest ms');
      for (const row of await timeSingleRequests(server.url, size)) printRow(...row);
    }
    const workloads = workloadsFor(size).filter(({ name }) => name.match(options.only));
    if (!options.single) await measureThroughput(server.url, workloads, Number(options.rounds));
  } finally {
    await server.stop();
  }
}

async function measureImport(variables: Record<string, string>): Promise<void> {
  const server = await servePlaza(builtProgram, variables);
  try {
    const result = await timeImport(server.url, size, variables);
    printHead('Rows imported', 'Seconds', 'Peak MB', 'Slowest read meanwhile, ms', 'Slowest write, ms');
    printRow(size.apps, result.seconds, result.megabytes, result.slowestRead, result.slowestWrite);
  } finally {
    await server.stop();
  }
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${options.postgres || options.database ? 'PostgreSQL' : 'SQLite'}`,
);
const folder = options.keep ?? mkdtempSync(join(tmpdir(), 'plaza-bench-'));
const cluster = options.postgres ? await startCluster({ isDurable: true }) : undefined;
try {
  const variables = {
    PLAZA_DATA_DIR: folder,
    PLAZA_DATABASE_URL: cluster?.url ?? options.database ?? '',
    PLAZA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    PLAZA_RATE_LIMITS: 'off',
    PLAZA_LOG_LEVEL: 'warn',
  };
  if (options.import) {
    await measureImport(variables);
  } else if (options.pressure) {
    await measurePressure(variables, Number(options.scale), options.only);
  } else {
    await fillSite(variables);
    await measure(variables);
  }
} finally {
  cluster?.remove();
  if (!options.keep) rmSync(folder, { recursive: true });
}
