import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from './ports';

/** Debian keeps the server's programs off the PATH. */
function locate(program) {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => b - a) : [];
  return versions.map((version) => join(root, version, 'bin', program)).find(existsSync) ?? program;
}

function run(program, args) {
  // PostgreSQL refuses to run as root.
  const command = [
    ...(process.getuid?.() === 0 ? ['runuser', '-u', 'nobody', '--'] : []),
    locate(program),
    ...args,
  ];
  execFileSync(command[0], command.slice(1), { cwd: tmpdir(), stdio: ['ignore', 'ignore', 'inherit'] });
}

/** A throwaway PostgreSQL server on loopback. */
export async function startCluster({ isDurable = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'plaza-postgres-'));
  chmodSync(folder, 0o777);
  const data = join(folder, 'data');
  const port = await freePort();
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c max_connections=200 -c fsync=${isDurable ? 'on' : 'off'}`;
  run('initdb', ['-D', data, '-U', 'plaza', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']);
  const cluster = {
    url: `postgres://plaza@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', ['start', '-w', '-D', data, '-o', options, '-l', join(folder, 'log')]),
    stop: () => run('pg_ctl', ['stop', '-w', '-D', data, '-m', 'fast']),
    remove() {
      if (existsSync(join(data, 'postmaster.pid'))) cluster.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  cluster.start();
  return cluster;
}

export async function runSql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export async function createDatabase(clusterUrl, template = 'template1') {
  const name = `plaza_${randomUUID().replaceAll('-', '')}`;
  await runSql(clusterUrl, `create database ${name} template ${template}`);
  return {
    name,
    url: Object.assign(new URL(clusterUrl), { pathname: name }).href,
    drop: () => runSql(clusterUrl, `drop database ${name} with (force)`),
  };
}
