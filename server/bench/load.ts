import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Probe {
  path: string;
  cookie?: string;
  /** Makes it a POST. */
  body?: object;
  /** Its path is a page's, and not under `/api`. It is asked for compressed, as a crawler does. */
  isPage?: true;
  /** Given the parsed reply, or the page's HTML. */
  isRight(reply: never): boolean;
}

export interface LoadResult {
  count: number;
  perSecond: number;
  /** In ms. */
  p99: number;
}

const SCRIPT = join(import.meta.dirname, 'replay.lua');
/** The script parts the requests at it. */
const RECORD_SEPARATOR = '\x1e';

function toRequest({ path, cookie, body, isPage }: Probe): {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
} {
  return {
    method: body ? 'POST' : 'GET',
    path: isPage ? path : `/api${path}`,
    headers: {
      ...(isPage && { 'Accept-Encoding': 'br' }),
      ...(cookie && { Cookie: cookie }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: JSON.stringify(body),
  };
}

function toText(probe: Probe): string {
  const { method, path, headers, body = '' } = toRequest(probe);
  const lines = Object.entries({
    Host: 'bench',
    ...headers,
    ...(body && { 'Content-Length': Buffer.byteLength(body) }),
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}

export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

/** Sends each probe once, and throws at a wrong reply. Gives the mean size of the bodies. */
export async function checkProbes(url: string, probes: readonly Probe[]): Promise<number> {
  let bytes = 0;
  for (const probe of probes) {
    const { path, ...request } = toRequest(probe);
    const response = await fetch(url + path, request);
    const text = await response.text();
    if (!response.ok || !probe.isRight((probe.isPage ? text : JSON.parse(text)) as never))
      throw new Error(`A wrong reply to ${path}: ${text.slice(0, 500)}`);
    bytes += Buffer.byteLength(text);
  }
  return Math.round(bytes / probes.length);
}

/**
 * Sends the probes round and round with wrk, and throws if any request fails. A client in Node is slower than bare
 * `node:http`, which would lower the ceiling and flatter each share. wrk reads no body, so `checkProbes` does.
 */
export async function applyLoad(
  url: string,
  probes: readonly Probe[],
  { seconds = 1, connections = 32 } = {},
): Promise<LoadResult> {
  const folder = await mkdtemp(join(tmpdir(), 'plaza-load-'));
  try {
    const file = join(folder, 'requests');
    await writeFile(file, probes.map(toText).join(RECORD_SEPARATOR));
    const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout=30s', `--script=${SCRIPT}`];
    const { stdout } = await promisify(execFile)('wrk', [...flags, url, '--', file]);
    const outcome = JSON.parse(stdout.slice(stdout.indexOf('{'))) as Record<
      'count' | 'seconds' | 'p99' | 'failures',
      number
    >;
    if (outcome.failures > 0) throw new Error(`${outcome.failures} requests failed:\n${stdout}`);
    return { count: outcome.count, perSecond: outcome.count / outcome.seconds, p99: outcome.p99 };
  } finally {
    await rm(folder, { recursive: true });
  }
}
