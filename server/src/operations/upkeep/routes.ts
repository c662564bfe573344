import { countAilments } from '../../catalogue/apps/health-queries';
import type { Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { mergeApp, previewAppMerge } from '../merging/merge';
import { listAppHealth } from './app-health';
import { readLink } from './filling/read-link';
import { startJob, stopJob } from './jobs/manage';
import { findJob, listFailures, listJobs } from './jobs/queries';
import { readUpkeep, updateUpkeep } from './jobs/schedule';

export function upkeepRoutes(site: Site): Handlers<'upkeep'> {
  const db = site.database.reader;
  return {
    getHealthCounts: () => countAilments(db),
    listAppHealth: ({ input }) => listAppHealth(db, input.ids),
    getUpkeep: () => readUpkeep(site, db),
    updateUpkeep: ({ caller, input }) => updateUpkeep(site, caller, input),
    readLink: ({ caller, input }) => readLink(site, caller, input),
    listUpkeepJobs: ({ input }) => listJobs(db, input),
    startUpkeepJob: ({ caller, input }) => startJob(site, caller, input),
    stopUpkeepJob: ({ caller, input }) => stopJob(site, caller, input.id),
    listUpkeepFailures: async ({ input }) => listFailures(db, found(await findJob(db, input.id)).id, input),
    previewAppMerge: ({ input }) => previewAppMerge(db, input),
    mergeApp: ({ caller, input }) => mergeApp(site, caller, input),
  };
}
