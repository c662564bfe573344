import { setImmediate as yieldTurn } from 'node:timers/promises';
import { appSearch } from '../../catalogue/apps/search-queries';
import { reserveCatalogue } from '../../catalogue/apps/write-queries';
import { readHighestId } from '../../platform/database/paging';
import { both } from '../../platform/in-both-languages';
import { SheetFault } from '../../platform/sheets/sheet';
import type { Site } from '../../platform/site';
import { type Actor, audit } from '../../services/audit/audit';
import { markForReindexing } from '../../services/search/reindex-queries';
import { finishReindexing } from '../../services/search/reindexing';
import { applySteps, PlanOutdated } from './apply';
import { createImages } from './images';
import { type Corrections, createMapper, keyOf } from './mapping';
import { identityOf } from './matching';
import { type PlanOptions, plan } from './plan';
import type { Step } from './plan-row';
import { listAppsAfter } from './queries';
import type { Given, Source } from './readers/source';
import { addRemark, emptyReport, type Report } from './report';
import { type Stage, withStage } from './stage';

export interface ImportOptions extends PlanOptions {
  actor: Actor;
  isDryRun: boolean;
  skipInvalid: boolean;
  map?: Corrections;
  fileName?: string;
}

export interface ImportOutcome {
  report: Report;
  /** False when errors kept it, or would keep it, from being written. */
  isAccepted: boolean;
}

type Progress = (fraction: number) => void;

const MAX_ATTEMPTS = 3;
/** Past this many apps, the search index follows after the commit, so that other writes need not wait for it. */
const MAX_INDEXED_AT_ONCE = 2000;
const MAX_NAMED_FILES = 5;
/** Where each part begins on the progress bar. */
const [WRITING, INDEXING] = [0.4, 0.65];

function noteSource(
  { lists, passedOver }: Source,
  report: Report,
  { language, map = [] }: ImportOptions,
): void {
  for (const { file, caveat } of lists) if (caveat) addRemark(report.warnings, language, { file }, caveat);
  const names =
    passedOver.slice(0, MAX_NAMED_FILES).join(', ') + (passedOver.length > MAX_NAMED_FILES ? ', …' : '');
  if (names)
    addRemark(
      report.warnings,
      language,
      {},
      both(`这些文件里没有找到应用：${names}`, `No apps were found in these files: ${names}`),
    );
  for (const { name } of map)
    if (!report.fields.some((field) => keyOf(field.name) === keyOf(name)))
      addRemark(
        report.errors,
        language,
        { column: name },
        both('文件里没有这个字段。', 'The file has no such field.'),
      );
}

async function attempt(
  site: Site,
  source: Source,
  options: ImportOptions,
  stage: Stage,
  onProgress: Progress,
): Promise<ImportOutcome> {
  const { actor, isDryRun, skipInvalid } = options;
  const db = site.database.reader;
  const report = emptyReport();
  // An error that belongs to no row is the whole file's, and cannot be skipped.
  const isAccepted = (): boolean => report.errors.every(({ row }) => skipInvalid && row !== null);

  const highestId = await readHighestId(db, 'apps');
  const seen = new Set<string>();
  const images = createImages(site, source.members ?? [], stage);
  const batches: (() => Promise<Buffer>)[] = [];
  for await (const { steps, progress } of plan(db, source, { images, seen }, options, report)) {
    if (!isDryRun && isAccepted() && steps.length > 0)
      batches.push(await stage(Buffer.from(JSON.stringify(steps))));
    onProgress(progress * (isDryRun ? 1 : WRITING));
    await yieldTurn();
  }
  noteSource(source, report, options);
  if (isDryRun || !isAccepted() || batches.length === 0) return { report, isAccepted: isAccepted() };

  async function* readStage(): AsyncGenerator<Step[]> {
    const readAt = async (index: number): Promise<Step[]> =>
      JSON.parse(String((await batches[index]?.()) ?? '[]')) as Step[];
    let ahead = readAt(0);
    for (const index of batches.keys()) {
      const steps = await ahead;
      // Read while the database writes, because every other write waits for this transaction.
      ahead = readAt(index + 1);
      ahead.catch(() => {});
      yield steps;
      onProgress(WRITING + ((INDEXING - WRITING) * index) / batches.length);
    }
  }
  const { created, updated, unchanged, duplicates, invalid } = report;
  const indexesLater = created + updated > MAX_INDEXED_AT_ONCE;
  await images.storeFor(() =>
    site.database.write(async (tx) => {
      await reserveCatalogue(tx);
      if ((await listAppsAfter(tx, highestId)).some((app) => seen.has(identityOf(app))))
        throw new PlanOutdated();
      const lowestId = await applySteps(tx, readStage(), { indexesLater });
      if (indexesLater) await markForReindexing(tx, appSearch, lowestId);
      await audit(tx, actor, {
        action: 'app.import',
        targetId: null,
        after: { created, updated, unchanged, duplicates, invalid },
      });
    }),
  );
  if (indexesLater)
    await finishReindexing(site, appSearch, (share) => onProgress(INDEXING + (1 - INDEXING) * share));
  return { report, isAccepted: true };
}

/** Plans outside any transaction, then writes everything in one. Both the console and `plaza import` come here. */
export async function importApps(
  site: Site,
  given: Given,
  options: ImportOptions,
  onProgress: Progress = () => {},
): Promise<ImportOutcome> {
  try {
    // The readers and their libraries are large, and a server that only serves never needs them.
    const { readSource } = await import('./readers/source');
    const source = await readSource(given, options.fileName ?? '', createMapper(options.map ?? []));
    for (let count = 1; count <= MAX_ATTEMPTS; count++) {
      try {
        return await withStage((stage) => attempt(site, source, options, stage, onProgress));
      } catch (error) {
        if (!(error instanceof PlanOutdated)) throw error;
      }
    }
    throw new SheetFault(
      both(
        '导入期间这些应用不断被修改，未写入任何内容。请稍后重试。',
        'These apps kept changing during the import, so nothing was written. Try again later.',
      ),
    );
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    const report = emptyReport();
    addRemark(report.errors, options.language, error, error.text);
    return { report, isAccepted: false };
  }
}
