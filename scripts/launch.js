// Runs a root script, after installing and building whatever has changed. It needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

process.chdir(resolve(import.meta.dirname, '..'));
const [task, ...extra] = process.argv.slice(2);
const BUILT = ['server', 'mobile', 'admin'];
const PROGRAM = 'server/dist/plaza.js';

// `npm install --global git+…` would pass its own mode on to the install below.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name),
);

function run(command, args, { variables, shell }) {
  // Under `npm pack`, standard output is for the tarball's name alone.
  const stdio = ['inherit', task === 'prepare' ? 2 : 'inherit', 'inherit'];
  const { status, error } = spawnSync(command, args, {
    stdio,
    env: { ...Object.fromEntries(inherited), ...variables },
    shell,
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** On Windows npm is a batch file, which only a shell can start. So `words` holds nothing that needs quoting. */
const npm = (words, variables) => run(`npm ${words}`, [], { variables, shell: true });

/** Runs a package's command with Node itself. No shell sees the arguments, so none splits them. */
function tool(name, args, variables) {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = typeof bin === 'string' ? bin : bin[name];
  run(process.execPath, [join(folder, script), ...args], { variables });
}

const playwright = (project) => () => {
  build();
  tool('playwright', ['test', '--config', 'e2e', `--project=${project}`, ...extra]);
};

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter(
    (name) => !/^(node_modules|dist|bench|releases|test-support)$|\.test\./.test(name),
  );
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/** Does the work unless `stamp` shows that it was done for these same inputs. */
function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function install(isDone = false) {
  whenChanged('node_modules/.installed', ['package-lock.json'], () => {
    if (!isDone) npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
  });
}

function build() {
  install();
  for (const workspace of BUILT) {
    const inputs = [workspace, 'shared-api', 'scripts', 'package.json', 'package-lock.json'];
    whenChanged(`${workspace}/dist/.built`, inputs, () =>
      npm(`run build --workspace ${workspace}`, { NODE_ENV: 'production' }),
    );
  }
  chmodSync(PROGRAM, 0o755);
}

const tasks = {
  build,
  prepare() {
    install(existsSync('node_modules/vite'));
    build();
  },
  async start() {
    build();
    // In this process, so that a signal reaches the server itself.
    process.argv = [process.execPath, resolve(PROGRAM), 'serve', '--demo', ...extra];
    await import(pathToFileURL(PROGRAM).href);
  },
  dev() {
    install();
    const commands = [
      'npm run dev -w server -- serve --demo',
      'npm run dev -w mobile',
      'npm run dev -w admin',
    ];
    tool('concurrently', ['--kill-others', '--names', BUILT.join(','), ...commands], {
      PLAZA_DATA_DIR: resolve(process.env.PLAZA_DATA_DIR ?? 'data'),
    });
  },
  test() {
    install();
    npm('run lint');
    npm('run types');
    tool('vitest', ['run', ...extra]);
  },
  'test:server'() {
    install();
    tool('vitest', ['run', '--project=server', ...extra]);
  },
  'test:postgres'() {
    install();
    tool('vitest', ['run', '--project=server', ...extra], { PLAZA_TEST_ENGINE: 'postgres' });
  },
  'test:e2e': playwright('journeys'),
  'test:firefox': playwright('firefox'),
  screenshots: playwright('screenshots'),
  snapshot() {
    build();
    tool('tsx', ['scripts/snapshot-release.ts']);
  },
  bench() {
    build();
    tool('tsx', ['server/bench/main.ts', ...extra]);
  },
  'bench:search'() {
    build();
    tool('tsx', ['server/bench/search/main.ts', ...extra]);
  },
  'bench:page': playwright('page-speed'),
  'bench:desk': playwright('desk-speed'),
};

await tasks[task]();
