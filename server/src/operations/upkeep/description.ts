import type { DomainDescription } from '../../services/descriptions/domain';
import { continueJobs } from './jobs/runner';
import { startScheduledJobs } from './jobs/schedule';

export const upkeepDomain = {
  tables: {
    linkChecks: { key: ['appId'] },
    feedReads: { key: ['appId'] },
    upkeepJobs: { backup: 'bookkeeping' },
    upkeepTasks: { key: ['jobId', 'appId'], backup: 'bookkeeping' },
    upkeepFailures: { key: ['jobId', 'appId'], backup: 'bookkeeping' },
  },
  jobs: [
    { each: 'cleaning', run: startScheduledJobs },
    { each: 'second', run: continueJobs },
  ],
} satisfies DomainDescription;
