import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Page, toQueryString } from '@plaza/shared-api';
import { startCluster } from '../../src/test-support/postgres-cluster';
import { builtProgram, runPlaza, servePlaza } from '../../src/test-support/process';
import { createRandom } from '../random';
import { ADMIN_PASSWORD, call, signIn } from '../single-requests';
import { printHead, printRow } from '../table';
import { type Engine, startMeilisearch } from './meilisearch';
import { type App, makeQueries, type Query } from './queries';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    /** Queries of each kind. */
    count: { type: 'string', default: '100' },
    /** The path of its binary. */
    meilisearch: { type: 'string' },
    postgres: { type: 'boolean', default: false },
    /** Lists what Plaza did not find. */
    misses: { type: 'boolean', default: false },
  },
});
const FIRST_HITS = 5;

/** npm runs a script in the project's folder, and says where it was called from. */
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

async function readApps(url: string): Promise<App[]> {
  const staff = await signIn(url);
  const apps: App[] = [];
  for (let page = 1; ; page++) {
    const query = toQueryString({ sort: 'applicationId', isActive: true, pageSize: 100, page });
    const { data } = (await (
      await call(url, `/admin/appitems/applications${query}`, staff)
    ).json()) as Page<App>;
    if (data.length === 0) return apps;
    apps.push(...data);
  }
}

async function startPlaza(
  file: string,
  variables: Record<string, string>,
): Promise<Engine & { url: string }> {
  const imported = await runPlaza(builtProgram, ['import', file, '--skip-invalid'], variables);
  if (imported.status !== 0) throw new Error(imported.stdout + imported.stderr);
  const { url, stop } = await servePlaza(builtProgram, variables);
  async function find(keyword: string, pageSize: number): Promise<string[]> {
    const reply = await call(url, `/AppItem/all${toQueryString({ keyword, pageSize })}`);
    return ((await reply.json()) as Page<App>).data.map(({ title }) => title);
  }
  return { url, find, stop };
}

async function findMisses(engine: Engine, queries: readonly Query[]): Promise<string[]> {
  const misses: string[] = [];
  for (const { text, title } of queries) {
    const titles = await engine.find(text, FIRST_HITS);
    if (!titles.includes(title)) misses.push(`${text} → ${titles.join(', ') || 'nothing'}; wanted ${title}`);
  }
  return misses;
}

async function compare(engines: Map<string, Engine>, apps: readonly App[]): Promise<void> {
  const kinds = makeQueries(apps, createRandom(Number(options.seed)), Number(options.count));
  const shares = new Map([...engines.keys()].map((name) => [name, [] as number[]]));
  const missedByPlaza: string[] = [];
  console.log(`${apps.length} apps; the share of queries with the wanted app among the first ${FIRST_HITS}`);
  printHead('Kind', 'Queries', ...[...engines.keys()].map((name) => `${name} %`));
  for (const [kind, queries] of kinds) {
    for (const [name, engine] of engines) {
      const misses = await findMisses(engine, queries);
      shares.get(name)?.push(100 - (100 * misses.length) / queries.length);
      if (name === 'Plaza') missedByPlaza.push(...misses.map((miss) => `${kind}: ${miss}`));
    }
    printRow(kind, queries.length, ...[...shares.values()].map((column) => column.at(-1) ?? 0));
  }
  const meanOf = (column: number[]): number => column.reduce((sum, share) => sum + share, 0) / column.length;
  printRow('Mean', '', ...[...shares.values()].map(meanOf));
  if (options.misses) console.log(`\n${missedByPlaza.join('\n')}`);
}

const [file] = positionals;
if (!file) {
  console.error('Name a catalogue, in any form that `plaza import` takes: npm run bench:search -- FILE');
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), 'plaza-bench-'));
const cluster = options.postgres ? await startCluster() : undefined;
const engines = new Map<string, Engine>();
try {
  const plaza = await startPlaza(fromCaller(file), {
    PLAZA_DATA_DIR: join(folder, 'plaza'),
    PLAZA_DATABASE_URL: cluster?.url ?? '',
    PLAZA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    PLAZA_RATE_LIMITS: 'off',
    PLAZA_LOG_LEVEL: 'warn',
  });
  engines.set('Plaza', plaza);
  const apps = await readApps(plaza.url);
  if (options.meilisearch)
    engines.set('Meilisearch', await startMeilisearch(fromCaller(options.meilisearch), folder, apps));
  await compare(engines, apps);
} finally {
  for (const engine of engines.values()) await engine.stop();
  cluster?.remove();
  rmSync(folder, { recursive: true });
}
