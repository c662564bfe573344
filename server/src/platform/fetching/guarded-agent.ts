import { isIP, type LookupFunction } from 'node:net';
import type { Agent } from 'undici';
import { isReachable } from './addresses';
import { FetchFault } from './fault';
import type { Names } from './names';

/**
 * Judges the very address that each socket is about to connect to, so a name that changes its answer gains nothing.
 * An agent of its own also takes no proxy from the environment.
 */
export async function createGuardedAgent(
  allowedRanges: readonly string[],
  resolve: Names['resolve'],
): Promise<Agent> {
  const undici = await import('undici');
  const lookup: LookupFunction = (hostname, { all }, callback) => {
    resolve(hostname).then(
      (addresses) => {
        const reachable = addresses.filter(({ address }) => isReachable(address, allowedRanges));
        const [first] = reachable;
        if (first) callback(null, all ? reachable : first.address, first.family);
        else callback(new FetchFault('private'), []);
      },
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
  };
  const connect = undici.buildConnector({ lookup });
  return new undici.Agent({
    // Closes each connection after its reply: a job visits thousands of hosts, most of them once.
    pipelining: 0,
    connect(options, callback) {
      // Node looks no literal address up.
      if (isIP(options.hostname) && !isReachable(options.hostname, allowedRanges))
        callback(new FetchFault('private'), null);
      else connect(options, callback);
    },
  });
}
