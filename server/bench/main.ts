import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ensureFirstAdmin } from '../src/accounts/staff/accounts';
import { openSite } from '../src/open-site';
import { SQLITE_FILE } from '../src/platform/database/database';
import { createLogger } from '../src/platform/log';
import { parseSettings } from '../src/platform/settings';
import { runSql, startCluster } from '../src/test-support/postgres-cluster';
import { builtProgram, servePlaza } from '../src/test-support/process';
import { timeImport } from './import';
import { createLoad, type LoadResult, percentile } from './load';
import { megabytesOf } from './memory';
import { measurePressure } from './pressure/measure';
import { seed, sizeAt } from './seed';
import { ADMIN_PASSWORD, timeSingleRequests } from './single-requests';
import { holdStreams, STREAM_COUNT } from './streams';
import { printHead, printRow } from './table';
import { workloadsFor } from './workloads';

const { values: options } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    postgres: { type: 'boolean', default: false },
    seconds: { type: 'string', default: '7' },
    /** Keeps the seeded SQLite site in this folder, and uses it again. */
    keep: { type: 'string' },
    /** Runs only the workloads whose name has this. */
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
const seconds = Number(options.seconds);
const WARM_UP_SECONDS = 2;
/** V8 gives start-up's garbage back only after a quiet spell. */
const SETTLING_MS = 20_000;

async function fillSite(variables: Record<string, string>): Promise<void> {
  console.log(`Seeding ${JSON.stringify(size)}`);
  const site = openSite(parseSettings(variables), createLogger('error'));
  await site.database.migrate();
  await seed(site, size);
  await ensureFirstAdmin(site);
  await site.close();
}

async function measureThroughput(url: string): Promise<void> {
  const ceiling = fork(join(import.meta.dirname, 'ceiling.js'), { execArgv: [] });
  const [ceilingPort] = (await once(ceiling, 'message')) as [number];

  printHead('Work', 'Per second', 'p99 ms', 'Reply bytes', 'Ceiling', 'Share %', 'Target %');
  try {
    for (const { name, target, probes } of workloadsFor(size).filter((workload) =>
      workload.name.includes(options.only),
    )) {
      const plaza = createLoad(Number(new URL(url).port), probes);
      const { meanBytes } = await plaza.apply(WARM_UP_SECONDS);
      const bare = createLoad(ceilingPort, [
        { path: `/${meanBytes}`, isRight: (body: string) => body.length === meanBytes - 2 },
      ]);
      await bare.apply(WARM_UP_SECONDS);
      // A second of each in turn, because a shared machine's speed drifts.
      const rounds: (LoadResult & { ceiling: number })[] = [];
      while (rounds.length < seconds)
        rounds.push({ ...(await plaza.apply(1)), ceiling: (await bare.apply(1)).perSecond });
      plaza.close();
      bare.close();
      const median = (figure: (round: (typeof rounds)[number]) => number): number =>
        percentile(rounds.map(figure), 0.5);
      printRow(
        name,
        median((round) => round.perSecond),
        percentile(
          rounds.flatMap((round) => round.latencies),
          0.99,
        ),
        meanBytes,
        median((round) => round.ceiling),
        median((round) => (100 * round.perSecond) / round.ceiling),
        target,
      );
    }
  } finally {
    ceiling.kill();
  }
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
    if (!options.single) await measureThroughput(server.url);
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
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${options.postgres ? 'PostgreSQL' : 'SQLite'}`,
);
const folder = options.keep ?? mkdtempSync(join(tmpdir(), 'plaza-bench-'));
const cluster = options.postgres ? await startCluster({ isDurable: true }) : undefined;
try {
  const variables = {
    PLAZA_DATA_DIR: folder,
    PLAZA_DATABASE_URL: cluster?.url ?? '',
    PLAZA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    PLAZA_RATE_LIMITS: 'off',
    PLAZA_LOG_LEVEL: 'warn',
  };
  if (options.import) {
    await measureImport(variables);
  } else if (options.pressure) {
    await measurePressure(variables, Number(options.scale), options.only);
  } else {
    if (cluster || !existsSync(join(folder, SQLITE_FILE))) await fillSite(variables);
    if (cluster) await runSql(cluster.url, 'vacuum analyze');
    await measure(variables);
  }
} finally {
  cluster?.remove();
  if (!options.keep) rmSync(folder, { recursive: true });
}
