import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import pRetry from 'p-retry';
import { type App, textsOf } from './queries';

export interface Engine {
  /** The titles of the first hits. */
  find(text: string, limit: number): Promise<string[]>;
  stop(): Promise<unknown>;
}

const PATIENTLY = { retries: 600, minTimeout: 200, factor: 1 };

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** With its default settings, but told that a title counts most, and then the summary and tags. */
export async function startMeilisearch(
  binary: string,
  folder: string,
  apps: readonly App[],
): Promise<Engine> {
  const address = `127.0.0.1:${await findFreePort()}`;
  const child = spawn(binary, ['--no-analytics', '--http-addr', address], { cwd: folder, stdio: 'ignore' });
  await once(child, 'spawn');

  async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`http://${address}${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`Meilisearch answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  try {
    await pRetry(() => call('GET', '/health'), PATIENTLY);
    await call('PATCH', '/indexes/apps/settings', {
      searchableAttributes: ['title', 'summary', 'description'],
    });
    const documents = apps.map((app) => ({ id: app.applicationId, name: app.title, ...textsOf(app) }));
    const { taskUid } = await call<{ taskUid: number }>(
      'POST',
      '/indexes/apps/documents?primaryKey=id',
      documents,
    );
    await pRetry(async () => {
      const { status } = await call<{ status: string }>('GET', `/tasks/${taskUid}`);
      if (status !== 'succeeded') throw new Error(`Meilisearch has not indexed the apps: ${status}`);
    }, PATIENTLY);
  } catch (error) {
    child.kill();
    throw error;
  }
  return {
    async find(q, limit) {
      const { hits } = await call<{ hits: { name: string }[] }>('POST', '/indexes/apps/search', { q, limit });
      return hits.map(({ name }) => name);
    },
    stop() {
      child.kill();
      return once(child, 'close');
    },
  };
}
