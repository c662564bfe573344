import type { Chore, Fault } from '@plaza/shared-api';
import type { Generated } from 'kysely';
import type { Json } from './columns';

/** It says nothing of an app whose address is no longer `url`. */
interface Finding {
  appId: number;
  url: string;
  fault: Json<Fault | null>;
}

export interface UpkeepTables {
  /** Where the id of a merged app leads, and what an import would know that app by. */
  mergedApps: {
    formerId: number;
    appId: number;
    /** Set if that publisher listed it itself. The title and link then leave with the publisher's owner. */
    publisherId: number | null;
    title: string | null;
    link: string | null;
    createdAt: Date;
  };
  /** Digests of the feed entries and versions that must not become a release again. */
  feedMarks: { appId: number; mark: string };

  linkChecks: Finding & {
    checkedAt: Date;
    workedAt: Date | null;
    dueDay: string;
    /** Since it last worked. */
    failedDays: number;
    lastFailedDay: string | null;
  };
  feedReads: Finding & { readAt: Date; hasWorked: boolean };

  upkeepJobs: Record<'total' | 'doneCount' | 'changedCount' | 'failedCount', Generated<number>> & {
    id: Generated<number>;
    chore: Chore;
    state: 'running' | 'done' | 'stopped';
    isScheduled: boolean;
    /** A process works on it until then. Once past, it is when the job last had a turn. */
    leasedUntil: Date;
    createdAt: Date;
    endedAt: Date | null;
  };
  /** The apps that a job has yet to visit. */
  upkeepTasks: { jobId: number; appId: number };
  upkeepFailures: { jobId: number; appId: number; fault: Json<Fault> };
}
