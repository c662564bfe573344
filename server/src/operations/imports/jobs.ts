import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Language, ParsedInput, Result } from '@plaza/shared-api';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import type { StaffCaller } from '../../platform/caller';
import { conflict, found, type Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { before, DAY, MINUTE, SECOND } from '../../platform/time';
import { audit } from '../../services/audit/audit';
import type { ImportOptions } from './import-apps';
import { deleteImportsBefore, findImport, type ImportRow, insertImport, markApplying } from './queries';
import { emptyReport } from './report';
import { importInWorker } from './worker';

type Job = Result<'getImport'>;

/** Some buckets, such as Cloudflare R2, refuse a second write to one key within a second. */
const SAVE_INTERVAL = 1.2 * SECOND;
/** A running job that has been silent this long has lost its server. */
const SILENCE_LIMIT = MINUTE;

const oneAtATime = pLimit(1);

// Progress is kept in storage: any server process may be asked for it, and on SQLite the import holds the write lock.
function saveJob({ importStorage }: Site, key: string, job: Job): Promise<void> {
  return importStorage.put(`${key}/job`, Buffer.from(JSON.stringify({ ...job, savedAt: Date.now() })));
}

/** A change of state cannot choose its moment, and the job would be stuck without it. */
function saveState(site: Site, key: string, job: Job): Promise<void> {
  return pRetry(() => saveJob(site, key, job), { retries: 3, minTimeout: SAVE_INTERVAL, factor: 1 });
}

/** A save that fails is made up for by the next. */
async function saveProgress(site: Site, key: string, current: () => Job, signal: AbortSignal): Promise<void> {
  while (await sleep(SAVE_INTERVAL, true, { signal }).catch(() => false))
    await saveJob(site, key, current()).catch(() => {});
}

export async function readJob(site: Site, id: number): Promise<Job> {
  const { key } = found(await findImport(site.database.reader, id));
  const job = JSON.parse(found(await site.importStorage.get(`${key}/job`)).toString()) as Job & {
    savedAt: number;
  };
  const isLost =
    (job.state === 'checking' || job.state === 'applying') && Date.now() - job.savedAt > SILENCE_LIMIT;
  // A job lasts a day, so one may be left from before an upgrade.
  const report = job.report && {
    ...emptyReport(),
    ...job.report,
    changes: job.choices ? job.report.changes : [],
  };
  return { ...job, report, choices: job.choices ?? NO_CHOICES, state: isLost ? 'failed' : job.state };
}

type NewJob = Job & Pick<ImportRow, 'key'>;

const NO_CHOICES: Job['choices'] = { map: [], category: null, keepOwned: false };

const newJob = ({ id, key }: ImportRow, state: Job['state'], choices = NO_CHOICES): NewJob => ({
  choices,
  id,
  key,
  state,
  progress: 0,
  report: null,
});

async function start(site: Site, { key, ...job }: NewJob, options: ImportOptions): Promise<Job> {
  await saveState(site, key, job);

  site.background.run('an import', async () => {
    let progress = 0;
    const running = new AbortController();
    const saving = saveProgress(site, key, () => ({ ...job, progress }), running.signal);
    let ending: Job = { ...job, state: 'failed' };
    try {
      const { report, isAccepted } = await oneAtATime(() =>
        importInWorker(
          { settings: site.settings, fileKey: `${key}/file`, options: { ...options, ...job.choices } },
          (fraction) => {
            progress = fraction;
          },
        ),
      );
      ending = {
        ...job,
        state: options.isDryRun ? 'checked' : isAccepted ? 'applied' : 'failed',
        progress: 1,
        report,
      };
    } finally {
      running.abort();
      await saving;
      await saveState(site, key, ending);
    }
  });
  return job;
}

export async function startPreview(
  site: Site,
  actor: StaffCaller,
  file: Buffer,
  language: Language,
): Promise<Job> {
  const job = await site.database.write(async (tx) => {
    const inserted = await insertImport(tx, randomUUID());
    await audit(tx, actor, { action: 'import.upload', targetId: inserted.id, after: { bytes: file.length } });
    return newJob(inserted, 'checking');
  });
  await site.importStorage.put(`${job.key}/file`, file);
  return start(site, job, { actor, language, isDryRun: true, skipInvalid: false });
}

const notReady = (): Refusal =>
  conflict({
    'zh-CN': '这个文件尚未检查完，或已经导入过。',
    en: 'This file is still being checked, or has been imported already.',
  });

export async function startRecheck(
  site: Site,
  actor: StaffCaller,
  { id, category = null, ...rest }: ParsedInput<'recheckImport'>,
  language: Language,
): Promise<Job> {
  const { state } = await readJob(site, id);
  const choices = { ...rest, category };
  const job = await site.database.write(async (tx) => {
    const stored = found(await findImport(tx, id));
    if (state === 'checking' || stored.isApplying) throw notReady();
    await audit(tx, actor, { action: 'import.update', targetId: id, after: choices });
    return newJob(stored, 'checking', choices);
  });
  return start(site, job, { actor, language, isDryRun: true, skipInvalid: false });
}

export async function startApplying(
  site: Site,
  actor: StaffCaller,
  { id, skipInvalid }: ParsedInput<'applyImport'>,
  language: Language,
): Promise<Job> {
  const { state, choices } = await readJob(site, id);
  const job = await site.database.write(async (tx) => {
    if (state !== 'checked' || !(await markApplying(tx, id))) throw notReady();
    await audit(tx, actor, { action: 'import.apply', targetId: id, after: { skipInvalid, ...choices } });
    return newJob(found(await findImport(tx, id)), 'applying', choices);
  });
  return start(site, job, { actor, language, isDryRun: false, skipInvalid });
}

export async function removeOldImports({ database, importStorage }: Site): Promise<void> {
  for (const { key } of await database.write((tx) => deleteImportsBefore(tx, before(tx.now, DAY))))
    await importStorage.remove(key);
}
