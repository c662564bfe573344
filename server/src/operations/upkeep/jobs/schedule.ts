import type { Chore, ParsedInput, Result } from '@plaza/shared-api';
import type { StaffCaller } from '../../../platform/caller';
import type { Reader, Writer } from '../../../platform/database/database';
import { deleteFact, putFact, readFact } from '../../../platform/database/facts';
import { fetchingIsOff } from '../../../platform/fetching/fault';
import type { Site } from '../../../platform/site';
import { before, DAY, dayOf } from '../../../platform/time';
import { audit, difference } from '../../../services/audit/audit';
import { deleteJobsEndedBefore, endJob, insertJob, listRunningJobs, type UpkeepJob } from './queries';
import { isLinkDue, mayNeed } from './scope-queries';

type Upkeep = Result<'getUpkeep'>;

const switches = [
  ['checksLinks', 'links'],
  ['readsFeeds', 'feeds'],
] as const;

const JOBS_ARE_KEPT = 30 * DAY;

/** It exists while the chore is switched on, and holds the last day on which the chore was started. */
const factOf = (chore: Chore): string => `upkeep:${chore}`;

export async function readUpkeep({ settings }: Site, db: Reader): Promise<Upkeep> {
  const isOn = async (chore: Chore): Promise<boolean> => (await readFact(db, factOf(chore))) !== undefined;
  return {
    checksLinks: await isOn('links'),
    readsFeeds: await isOn('feeds'),
    canFetch: settings.fetching.isOn,
  };
}

const findScheduled = async (db: Reader, chore: Chore): Promise<UpkeepJob | undefined> =>
  (await listRunningJobs(db)).find((job) => job.isScheduled && job.chore === chore);

async function startTodaysJob(tx: Writer, chore: Chore): Promise<void> {
  await putFact(tx, factOf(chore), dayOf(tx.now, tx.timeZone));
  await insertJob(tx, { chore, isScheduled: true }, [mayNeed(tx, chore), chore === 'links' && isLinkDue(tx)]);
}

export function updateUpkeep(
  site: Site,
  caller: StaffCaller,
  wanted: ParsedInput<'updateUpkeep'>,
): Promise<Upkeep> {
  return site.database.write(async (tx) => {
    const current = await readUpkeep(site, tx);
    for (const [name, chore] of switches) {
      if (wanted[name] === true && !current[name]) {
        if (!current.canFetch) throw fetchingIsOff();
        await startTodaysJob(tx, chore);
      } else if (wanted[name] === false) {
        await deleteFact(tx, factOf(chore));
        const job = await findScheduled(tx, chore);
        if (job) await endJob(tx, job.id, 'stopped');
      }
    }
    const upkeep = await readUpkeep(site, tx);
    const changes = difference(current, upkeep, ['checksLinks', 'readsFeeds']);
    await audit(tx, caller, { action: 'upkeep.update', targetId: null, ...changes });
    return upkeep;
  });
}

/** Starts each chore that is switched on once a day. A job that outlasts its day is not doubled. */
export function startScheduledJobs({ database, settings }: Site): Promise<void> {
  return database.write(async (tx) => {
    await deleteJobsEndedBefore(tx, before(tx.now, JOBS_ARE_KEPT));
    if (!settings.fetching.isOn) return;
    for (const [, chore] of switches) {
      const lastDay = await readFact(tx, factOf(chore));
      if (lastDay && lastDay !== dayOf(tx.now, tx.timeZone) && !(await findScheduled(tx, chore)))
        await startTodaysJob(tx, chore);
    }
  });
}
