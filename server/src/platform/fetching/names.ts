import type { LookupAddress } from 'node:dns';
import { lookup, Resolver } from 'node:dns/promises';
import { SECOND } from '../time';

/** How the fetcher looks names up. Both reject as `node:dns` does. */
export interface Names {
  resolve(hostname: string): Promise<LookupAddress[]>;
  resolveTxt(name: string): Promise<string[][]>;
}

/** Through the given name servers, or else the system's. */
export function createNames(nameServers: readonly string[]): Names {
  // One for each question: a resolver remembers answers, and someone who has just added a record asks again at once.
  function resolver(): Resolver {
    const fresh = new Resolver({ timeout: 2 * SECOND, tries: 2 });
    if (nameServers.length > 0) fresh.setServers(nameServers);
    return fresh;
  }
  async function resolve(hostname: string): Promise<LookupAddress[]> {
    if (nameServers.length === 0) return lookup(hostname, { all: true });
    const addresses = await resolver()
      .resolve4(hostname)
      .catch(() => resolver().resolve6(hostname));
    return addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
  }
  return { resolve, resolveTxt: (name) => resolver().resolveTxt(name) };
}
