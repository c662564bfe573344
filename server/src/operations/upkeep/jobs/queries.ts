import type { Chore, Fault, Page, Result } from '@plaza/shared-api';
import { type Selectable, sql } from 'kysely';
import { linkedAppColumns } from '../../../catalogue/apps/health-queries';
import { allOf, type Condition } from '../../../platform/database/conditions';
import type { Reader, Writer } from '../../../platform/database/database';
import { countRows, readPage } from '../../../platform/database/paging';
import type { PageRequest } from '../../../platform/database/scrolling';
import type { Tables } from '../../../platform/database/tables';
import type { Outcome } from './visitor';

export type UpkeepJob = Selectable<Tables['upkeepJobs']>;
export type Task = Tables['upkeepTasks'];

export const findJob = (db: Reader, id: number): Promise<UpkeepJob | undefined> =>
  db.selectFrom('upkeepJobs').selectAll().where('id', '=', id).executeTakeFirst();

/** The one whose turn is longest ago comes first. */
export const listRunningJobs = (db: Reader): Promise<UpkeepJob[]> =>
  db
    .selectFrom('upkeepJobs')
    .selectAll()
    .where('state', '=', 'running')
    .orderBy('leasedUntil')
    .orderBy('id')
    .execute();

export const listJobs = (db: Reader, paging: PageRequest): Promise<Page<UpkeepJob>> =>
  readPage(
    db.selectFrom('upkeepJobs').selectAll(),
    [
      [sql`(state = 'running')`, 'desc'],
      ['id', 'desc'],
    ],
    paging,
  );

/** Makes a job with a task for each app that meets the conditions. */
export async function insertJob(
  tx: Writer,
  job: { chore: Chore; isScheduled: boolean },
  conditions: Condition[],
): Promise<UpkeepJob> {
  const { id } = await tx
    .insertInto('upkeepJobs')
    .values({ ...job, state: 'running', leasedUntil: new Date(0), createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql`insert into "upkeepTasks" ("jobId", "appId")
    select cast(${id} as bigint), id from apps where ${allOf(...conditions)}`.execute(tx);
  const total = await countRows(tx.selectFrom('upkeepTasks').where('jobId', '=', id));
  return tx
    .updateTable('upkeepJobs')
    .set({ total, ...(total === 0 && { state: 'done', endedAt: tx.now }) })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function leaseJob(tx: Writer, id: number, leasedUntil: Date): Promise<void> {
  await tx.updateTable('upkeepJobs').set({ leasedUntil }).where('id', '=', id).execute();
}

/** A job that has ended stays as it is. */
export async function endJob(tx: Writer, id: number, state: 'done' | 'stopped'): Promise<void> {
  await tx
    .updateTable('upkeepJobs')
    .set({ state, endedAt: tx.now })
    .where('id', '=', id)
    .where('state', '=', 'running')
    .execute();
  await tx.deleteFrom('upkeepTasks').where('jobId', '=', id).execute();
}

export async function deleteJobsEndedBefore(tx: Writer, time: Date): Promise<void> {
  await tx.deleteFrom('upkeepJobs').where('endedAt', '<', time).execute();
}

export const listTasks = (db: Reader, jobId: number, limit: number): Promise<Task[]> =>
  db.selectFrom('upkeepTasks').selectAll().where('jobId', '=', jobId).orderBy('appId').limit(limit).execute();

/** False if the job was stopped, or another process got there first. */
export async function takeTask(tx: Writer, task: Task): Promise<boolean> {
  const taking = tx.deleteFrom('upkeepTasks').where((eb) => eb.and(task));
  return (await taking.executeTakeFirstOrThrow()).numDeletedRows > 0n;
}

export async function countOutcome(tx: Writer, task: Task, { isChanged, fault }: Outcome): Promise<void> {
  await tx
    .updateTable('upkeepJobs')
    .set((eb) => ({
      doneCount: eb('doneCount', '+', 1),
      changedCount: eb('changedCount', '+', isChanged ? 1 : 0),
      failedCount: eb('failedCount', '+', fault ? 1 : 0),
    }))
    .where('id', '=', task.jobId)
    .execute();
  if (fault)
    await tx
      .insertInto('upkeepFailures')
      .values({ ...task, fault: JSON.stringify(fault) })
      .execute();
}

export function listFailures(
  db: Reader,
  jobId: number,
  paging: PageRequest,
): Promise<Result<'listUpkeepFailures'>> {
  const failures = db
    .selectFrom('upkeepFailures')
    .innerJoin('apps', 'apps.id', 'appId')
    .select([...linkedAppColumns, 'fault'])
    .where('jobId', '=', jobId)
    .$narrowType<{ fault: Fault }>();
  return readPage(failures, [['appId', 'asc']], paging);
}
