import type { Agent, Response } from 'undici';
import { unavailable } from '../refusal';
import type { Settings } from '../settings';
import { SECOND } from '../time';
import { FetchFault, fetchingIsOff, toFetchFault } from './fault';
import { createGuardedAgent } from './guarded-agent';
import { createHostTurns } from './host-turns';
import { createNames, type Names } from './names';

export interface Wanted {
  accept: string;
  /** Counted after decompression. */
  maxBytes: number;
  /** The start of a longer reply will do. */
  mayBeCut?: boolean;
}

export interface Fetched {
  /** Where the redirects ended. */
  url: URL;
  /** Whether any redirect led to another host name, even if a later one came back. */
  hasLeftHost: boolean;
  contentType: string;
  bytes: Buffer;
}

/** The one client for every address that a user supplied. */
export interface Fetcher {
  /** Gives a 2xx reply, or throws a `FetchFault`. It throws a `Refusal` when fetching is off or the server is stopping. */
  get(address: string, wanted: Wanted): Promise<Fetched>;
  /** The TXT records of a name, which may be none. It throws as `get` does. */
  readTxt(name: string): Promise<string[]>;
  isOpen(): boolean;
  /** Ends every request at once. */
  close(): Promise<void>;
}

export interface FetcherOverrides extends Partial<Names> {
  /** Where a request really goes, for a stand-in that cannot listen on the address's own port. */
  route?(url: URL): URL;
  /** For the whole reply, redirects included. Waiting for a host's turn does not count. */
  patience?: number;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const USER_AGENT = 'Mozilla/5.0 (compatible; Plaza app directory)';

function toWebAddress(address: string, base?: URL): URL | undefined {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

async function readBody({ body }: Response, { maxBytes, mayBeCut }: Wanted): Promise<Buffer> {
  if (!body || maxBytes === 0) return Buffer.alloc(0);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  if (size > maxBytes && !mayBeCut) throw new FetchFault('tooLarge');
  return Buffer.concat(chunks, Math.min(size, maxBytes));
}

type Hop = { location: string } | Pick<Fetched, 'contentType' | 'bytes'>;

export function createFetcher(
  { isOn, allowedRanges, nameServers }: Settings['fetching'],
  { patience = 15 * SECOND, route = (url) => url, ...standIns }: FetcherOverrides = {},
): Fetcher {
  const { resolve, resolveTxt } = { ...createNames(nameServers), ...standIns };
  // Made on first use: undici takes memory that a site which fetches nothing can keep.
  let agent: Promise<Agent> | undefined;
  const inTurn = createHostTurns();
  const underway = new Set<AbortController>();
  let isClosed = false;

  async function ask(url: URL, wanted: Wanted, budget: { left: number }): Promise<Hop> {
    agent ??= createGuardedAgent(allowedRanges, resolve);
    const [{ fetch }, dispatcher] = await Promise.all([import('undici'), agent]);
    if (isClosed) throw unavailable();
    const startedAt = performance.now();
    const request = new AbortController();
    underway.add(request);
    const timer = setTimeout(() => request.abort(new FetchFault('slow')), Math.max(0, budget.left));
    try {
      const response = await fetch(route(url), {
        dispatcher,
        signal: request.signal,
        redirect: 'manual',
        headers: { accept: wanted.accept, 'user-agent': USER_AGENT },
      });
      const { ok, status, headers } = response;
      const location = headers.get('location');
      // A header's bytes are read as Latin-1, but sites that leave an address unescaped write UTF-8.
      if (location && REDIRECTS.includes(status))
        return { location: Buffer.from(location, 'latin1').toString() };
      if (!ok) throw new FetchFault('status', status);
      return { contentType: headers.get('content-type') ?? '', bytes: await readBody(response, wanted) };
    } catch (error) {
      throw isClosed ? unavailable() : toFetchFault(error);
    } finally {
      clearTimeout(timer);
      underway.delete(request);
      // Drops whatever of the body was not read.
      request.abort();
      budget.left -= performance.now() - startedAt;
    }
  }

  return {
    async get(address, wanted) {
      if (!isOn) throw fetchingIsOff();
      const budget = { left: patience };
      const hosts = new Set<string>();
      let next = toWebAddress(address);
      if (!next) throw new FetchFault('private');
      for (let redirects = 0; next && redirects <= MAX_REDIRECTS; redirects++) {
        const url: URL = next;
        hosts.add(url.hostname);
        const hop: Hop = await inTurn(url.hostname, () => ask(url, wanted, budget));
        if (!('location' in hop)) return { ...hop, url, hasLeftHost: hosts.size > 1 };
        next = toWebAddress(hop.location, url);
      }
      throw new FetchFault('redirects');
    },
    async readTxt(name) {
      if (!isOn) throw fetchingIsOff();
      const records = await resolveTxt(name).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOTFOUND' || error.code === 'ENODATA') return [];
        throw toFetchFault(error);
      });
      // A long record comes in pieces.
      return records.map((pieces) => pieces.join(''));
    },
    isOpen: () => isOn && !isClosed,
    async close() {
      isClosed = true;
      // The agent forgets a host whose last connection has closed, and with it a request that began just then.
      for (const request of underway) request.abort();
      await (await agent)?.destroy();
    },
  };
}
