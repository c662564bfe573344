import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { applyLoad, checkProbes, type LoadResult, type Probe, percentile } from './load';
import { printHead, printRow } from './table';
import type { Workload } from './workloads';

/** Long enough to hold the writing of visits, which comes once a second. */
const ROUND_SECONDS = 2;
/** More than a round can send, so that no write is a repeat, which would change nothing. */
const PROBES_PER_ROUND = 50_000;
const CHECKED_PROBES = 500;
const WARM_UP_SECONDS = 5;

async function measureOne(url: string, { name, target, next }: Workload, roundCount: number): Promise<void> {
  const draw = (count: number): Probe[] => Array.from({ length: count }, next);
  const apply = (to: string, probes: Probe[]): Promise<LoadResult> =>
    applyLoad(to, probes, { seconds: ROUND_SECONDS });
  const warmUp = draw(PROBES_PER_ROUND);
  await applyLoad(url, warmUp, { seconds: WARM_UP_SECONDS });
  const meanBytes = await checkProbes(url, draw(CHECKED_PROBES));

  const ceiling = fork(join(import.meta.dirname, 'ceiling.js'), [String(meanBytes)], { execArgv: [] });
  const rounds: (LoadResult & { ceiling: number })[] = [];
  try {
    const bareUrl = `http://127.0.0.1:${(await once(ceiling, 'message'))[0]}`;
    await applyLoad(bareUrl, warmUp);
    // The two take turns, because a shared machine's speed drifts.
    while (rounds.length < roundCount) {
      const probes = draw(PROBES_PER_ROUND);
      rounds.push({ ceiling: (await applyLoad(bareUrl, probes)).perSecond, ...(await apply(url, probes)) });
    }
  } finally {
    ceiling.kill();
  }
  const median = (figure: (round: (typeof rounds)[number]) => number): number =>
    percentile(rounds.map(figure), 0.5);
  printRow(
    name,
    median((round) => round.perSecond),
    median((round) => round.p99),
    meanBytes,
    median((round) => round.ceiling),
    median((round) => (100 * round.perSecond) / round.ceiling),
    target ?? '',
  );
}

export async function measureThroughput(
  url: string,
  workloads: readonly Workload[],
  roundCount: number,
): Promise<void> {
  printHead('Work', 'Per second', 'p99 ms', 'Reply bytes', 'Ceiling', 'Share %', 'Target %');
  for (const workload of workloads) await measureOne(url, workload, roundCount);
}
