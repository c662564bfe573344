import { type ImportColumn, type Language, type Localized, UPLOAD_PATH } from '@plaza/shared-api';
import type { Reader } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { nameKey } from '../../platform/name-key';
import type { Images } from './images';
import { createMatcher, identityOf } from './matching';
import { parseRow, type RowFaults } from './parse-row';
import { createCategoryPlanner, type Place } from './plan-categories';
import { type Planning, planRow, type Row, type Step, type Verdict } from './plan-row';
import { readPublishersByKey } from './queries';
import { type Draft, findReasonToSkip, readEntry } from './read-entry';
import type { Entry, List } from './readers/entry';
import type { Source } from './readers/source';
import { addChange, addRemark, createFieldLister, type Report } from './report';

export interface PlanOptions {
  language: Language;
  /** For rows that have neither a category nor a tag. */
  category?: string | null;
  keepOwned?: boolean;
}

interface Placed {
  list: List;
  entry: Entry;
  progress: number;
}

const BATCH_SIZE = 500;

async function* inBatches({ lists }: Source): AsyncGenerator<Placed[]> {
  let batch: Placed[] = [];
  for (const [index, list] of lists.entries()) {
    for await (const entry of list.entries()) {
      if (batch.push({ list, entry, progress: (index + entry.progress) / lists.length }) < BATCH_SIZE)
        continue;
      yield batch;
      batch = [];
    }
  }
  if (batch.length > 0) yield batch;
}

const nameOf = ({ names, meanings }: Entry, column: string): string | undefined =>
  names[meanings.findIndex((meaning) => meaning?.column === column)];

/** Turns the names of files into placeholders. In a lone table a name can only be a mistake, which the plan refuses. */
async function findFiles(images: Images, draft: Draft, { file, kind }: List): Promise<void> {
  for (const column of ['imageUrl', 'screenshots'] as const) {
    const given = [draft.values[column] || []].flat() as string[];
    const isAddress = (name: string): boolean => name.startsWith('https://') || name.startsWith(UPLOAD_PATH);
    if (given.every(isAddress) || (kind === 'table' && file === null && !draft.lenient.includes(column)))
      continue;
    const found: string[] = [];
    for (const name of given) {
      const outcome = isAddress(name) ? { image: name } : await images.find(name, file);
      if ('image' in outcome) found.push(outcome.image);
      else draft.warnings.push([column, outcome.fault]);
    }
    if (found.length === 0) delete draft.values[column];
    else draft.values[column] = column === 'imageUrl' ? found[0] : found;
  }
}

const needsMapping = (missing: string): Localized =>
  both(
    `找不到${missing === 'title' ? '名称' : '链接'}列。文件需要名称和链接，或 id。请指出哪个字段是它。`,
    `There is no ${missing} column. A list needs a title and a link, or an id. Say which field it is.`,
  );

/** Works out what each entry would do, and fills in `report`. */
export async function* plan(
  db: Reader,
  source: Source,
  { images, seen }: Pick<Planning, 'images' | 'seen'>,
  { language, category, keepOwned = false }: PlanOptions,
  report: Report,
): AsyncGenerator<{ steps: Step[]; progress: number }> {
  const [categories, publishers] = [await createCategoryPlanner(db), await readPublishersByKey(db)];
  const planning = { db, images, categories, publishers, seen, keepOwned };
  const newPublishers = new Set<string>();
  const listFields = createFieldLister(report);

  const remark = (
    to: Report['errors'],
    { list, entry }: Placed,
    column: ImportColumn | '',
    text: Localized,
  ): void =>
    addRemark(
      to,
      language,
      { file: list.file, row: entry.row, column: nameOf(entry, column) ?? (column || null) },
      text,
    );

  function refuse(placed: Placed, faults: RowFaults): undefined {
    report.invalid++;
    for (const [column, text] of Object.entries(faults))
      remark(report.errors, placed, column as ImportColumn, text);
  }

  async function toRow(placed: Placed): Promise<Row | undefined> {
    const { list, entry } = placed;
    if (entry.fault) return refuse(placed, { '': entry.fault });
    const warn: Row['warn'] = (column, text) => remark(report.warnings, placed, column, text);
    const draft = readEntry(entry, list.kind);
    const reason = findReasonToSkip(draft, list.kind);
    if (reason) {
      report.skipped++;
      return void warn('', reason);
    }
    await findFiles(images, draft, list);
    const parsed = parseRow(draft);
    for (const warning of draft.warnings) warn(...warning);
    if ('faults' in parsed) return refuse(placed, parsed.faults);
    const { title, link } = parsed.values;
    return {
      values: parsed.values,
      identity: title && link ? identityOf({ title, link }) : undefined,
      origin: originOf(placed),
      fallbackCategory: category ?? entry.listName,
      warn,
    };
  }

  function record(placed: Placed, verdict: Verdict): Step | undefined {
    if ('faults' in verdict) return refuse(placed, verdict.faults);
    addChange(report, { file: placed.list.file, row: placed.entry.row, differences: [], ...verdict });
    if (!('step' in verdict)) return undefined;
    const { place, publisher } = verdict.step;
    if (!place.id) report.newCategories.push(...categories.use(place as Place));
    if (publisher && !publishers.has(nameKey(publisher)))
      report.newPublisherCount = newPublishers.add(nameKey(publisher)).size;
    if (verdict.replaces) report.replacements++;
    return verdict.step;
  }

  const isUnderstood = source.lists.some(({ holdsApps }) => holdsApps);
  for await (const batch of inBatches(source)) {
    for (const { entry } of batch) listFields(entry);
    if (!isUnderstood) break;
    const rows: [Placed, Row][] = [];
    for (const placed of batch) {
      const row = await toRow(placed);
      if (row) rows.push([placed, row]);
    }
    const findMatch = await createMatcher(
      db,
      rows.map(([, row]) => row),
    );
    const steps: Step[] = [];
    for (const [placed, row] of rows) {
      const step = record(placed, await planRow(planning, row, findMatch(row)));
      if (step) steps.push(step);
    }
    yield { steps, progress: batch.at(-1)?.progress ?? 0 };
  }
  if (!isUnderstood)
    addRemark(
      report.errors,
      language,
      {},
      needsMapping(report.fields.some(({ column }) => column === 'title') ? 'link' : 'title'),
    );
  report.errors.sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.row ?? 0) - (b.row ?? 0));
}

/** Lists differ in their format and in what they call a title and a link, and each keeps to that. */
function originOf({ list, entry }: Placed): string {
  return [list.kind, nameOf(entry, 'title'), nameOf(entry, 'link')].join(' ').toLowerCase();
}
