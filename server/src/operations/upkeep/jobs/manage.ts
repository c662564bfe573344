import type { ParsedInput } from '@plaza/shared-api';
import { matchesSearch } from '../../../catalogue/apps/queries';
import type { StaffCaller } from '../../../platform/caller';
import { fetchingIsOff } from '../../../platform/fetching/fault';
import { both } from '../../../platform/in-both-languages';
import { conflict, found } from '../../../platform/refusal';
import type { Site } from '../../../platform/site';
import { audit } from '../../../services/audit/audit';
import { endJob, findJob, insertJob, listRunningJobs, type UpkeepJob } from './queries';
import { mayNeed } from './scope-queries';

const MAX_RUNNING_JOBS = 10;

export async function startJob(
  site: Site,
  caller: StaffCaller,
  { chore, ids, filter }: ParsedInput<'startUpkeepJob'>,
): Promise<UpkeepJob> {
  if (!site.settings.fetching.isOn) throw fetchingIsOff();
  return site.database.write(async (tx) => {
    if ((await listRunningJobs(tx)).length >= MAX_RUNNING_JOBS)
      throw conflict(
        both(
          `最多同时运行 ${MAX_RUNNING_JOBS} 个任务。请等待其中一个结束，或在“维护”页停止它。`,
          `At most ${MAX_RUNNING_JOBS} jobs can run at once. Wait for one to end, or stop it under Upkeep.`,
        ),
      );
    const conditions = [await matchesSearch(tx, { ...filter, ids }), mayNeed(tx, chore)];
    const job = await insertJob(tx, { chore, isScheduled: false }, conditions);
    await audit(tx, caller, { action: 'upkeep.start', targetId: job.id, after: { chore, total: job.total } });
    return job;
  });
}

export function stopJob(site: Site, caller: StaffCaller, id: number): Promise<UpkeepJob> {
  return site.database.write(async (tx) => {
    await endJob(tx, id, 'stopped');
    const job = found(await findJob(tx, id));
    await audit(tx, caller, { action: 'upkeep.stop', targetId: id, after: { chore: job.chore } });
    return job;
  });
}
