import type { Chore } from '@plaza/shared-api';
import pLimit from 'p-limit';
import { findApp } from '../../../catalogue/apps/queries';
import type { Reader, Writer } from '../../../platform/database/database';
import { FetchFault } from '../../../platform/fetching/fault';
import type { Site } from '../../../platform/site';
import { after, MINUTE } from '../../../platform/time';
import { readingFeeds } from '../feeds/read-feed';
import { copyingImages, fillingIn } from '../filling/chores';
import { checkingLinks } from '../links/check-link';
import {
  countOutcome,
  endJob,
  findJob,
  leaseJob,
  listRunningJobs,
  listTasks,
  type Task,
  takeTask,
  type UpkeepJob,
} from './queries';
import type { Settle, Visit, Visitor } from './visitor';

// One process at a time works, on one batch of one job, and the jobs take turns. A task's row goes in the transaction that
// writes its result, so no restart and no second process does it twice.

const visitors: Record<Chore, Visitor> = {
  fill: fillingIn,
  images: copyingImages,
  links: checkingLinks,
  feeds: readingFeeds,
};

const BATCH_SIZE = 32;
const VISITS_AT_ONCE = 8;
/** A job whose process died waits this long for another. */
const LEASE = MINUTE;

async function findNextJob(db: Reader): Promise<UpkeepJob | undefined> {
  const jobs = await listRunningJobs(db);
  return jobs.some(({ leasedUntil }) => leasedUntil > db.now) ? undefined : jobs[0];
}

async function claimJob({ database, fetcher }: Site): Promise<UpkeepJob | undefined> {
  if (!fetcher.isOpen() || !(await findNextJob(database.reader))) return undefined;
  return database.write(async (tx) => {
    const job = await findNextJob(tx);
    if (job) await leaseJob(tx, job.id, after(tx.now, LEASE));
    return job;
  });
}

function record({ database }: Site, task: Task, settle: Settle): Promise<void> {
  return database.write(async (tx) => {
    if (!(await takeTask(tx, task))) return;
    const app = await findApp(tx, task.appId);
    await countOutcome(tx, task, app ? await settle(tx, app) : {});
  });
}

/** Each result changes the job's row, so on PostgreSQL results written side by side would only make each other start again. */
const oneAtATime = pLimit(1);

async function runTask(site: Site, task: Task, visit: Visit): Promise<void> {
  const { database, fetcher, log } = site;
  if (!fetcher.isOpen() || (await findJob(database.reader, task.jobId))?.state !== 'running') return;
  const app = await findApp(database.reader, task.appId);
  try {
    const settle: Settle = app ? await visit(app) : async () => ({});
    await oneAtATime(() => record(site, task, settle));
  } catch (error) {
    // The server is stopping, and the task waits for its next start.
    if (!fetcher.isOpen()) return;
    if (!(error instanceof FetchFault)) log.error({ err: error, ...task }, 'an upkeep task failed');
    const { fault } = error instanceof FetchFault ? error : new FetchFault('internal');
    await oneAtATime(() => record(site, task, async () => ({ fault })));
  }
}

async function runBatch(site: Site, { id, chore }: UpkeepJob): Promise<void> {
  const { database, background } = site;
  const renew = (tx: Writer): Promise<void> => leaseJob(tx, id, after(tx.now, LEASE));
  const renewing = setInterval(
    () => background.run('renewing a lease', () => database.write(renew)),
    LEASE / 3,
  );
  try {
    const [visit, limit] = [visitors[chore](site), pLimit(VISITS_AT_ONCE)];
    const tasks = await listTasks(database.reader, id, BATCH_SIZE);
    const results = await Promise.allSettled(tasks.map((task) => limit(() => runTask(site, task, visit))));
    // The database is in trouble. The lease is left to run out, which makes a pause before the next try.
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  } finally {
    clearInterval(renewing);
  }
  await database.write(async (tx) => {
    await leaseJob(tx, id, tx.now);
    if ((await listTasks(tx, id, 1)).length === 0) await endJob(tx, id, 'done');
  });
}

/** Returns as soon as the work has begun, since the other jobs of each second wait for it. */
export async function continueJobs(site: Site): Promise<void> {
  const first = await claimJob(site);
  if (!first) return;
  site.background.run('upkeep', async () => {
    for (let job: UpkeepJob | undefined = first; job; job = await claimJob(site)) await runBatch(site, job);
  });
}
