import { isDeepStrictEqual } from 'node:util';
import { type Language, type Localized, limits } from '@plaza/shared-api';
import { appDefaults, appFieldsOf, fieldsHolding, imagesOf } from '../../catalogue/apps/fields';
import type { AppRow } from '../../catalogue/apps/shapes';
import { readCategoryIdsByKey } from '../../catalogue/categories/queries';
import { findReleases } from '../../catalogue/releases/queries';
import type { Reader } from '../../platform/database/database';
import type { AppFields } from '../../platform/database/tables';
import { nameKey } from '../../platform/name-key';
import { sha256 } from '../../platform/secrets';
import { SheetFault, type SheetRow } from '../../platform/sheets/sheet';
import { findUnusableImage } from '../../services/files/attach';
import type { Column } from './columns';
import type { Header } from './header';
import { findFormulaError, parseRow, type RowFaults, type RowValues } from './parse-row';
import { type AppValues, planRelease, type ReleaseStep, splitRelease } from './plan-release';
import { findCandidates, readPublishersByKey } from './queries';
import { addChange, addRemark, type Report } from './report';

/** One app to write. It names its category and publisher where they may have to be created. */
export interface Step extends Omit<AppFields, 'categoryId'> {
  /** Absent for a new app. */
  existing?: { id: number; version: number; images: string[] };
  categoryId?: number;
  category?: string;
  subcategory?: string | null;
  release?: ReleaseStep;
  publisher?: string | null;
}

interface Parsed {
  row: number;
  values: RowValues;
}

const BATCH_SIZE = 250;
/** A spreadsheet may save all of its rows, blank or not, but no more. */
const LAST_ROW_OF_A_SPREADSHEET = 1_048_576;

const words = {
  required: { 'zh-CN': '新应用必须填写此项。', en: 'A new app needs this.' },
  noSuchId: { 'zh-CN': '没有这个 id 的应用。', en: 'No app has this id.' },
  idIgnored: {
    'zh-CN': '没有这个 id 的应用，已改为按名称和链接匹配。',
    en: 'No app has this id, so the row was matched by its title and link.',
  },
  owned: {
    'zh-CN': '这会修改一个由发布者自己管理的应用。',
    en: 'This changes an app that its publisher manages.',
  },
  unapproved: {
    'zh-CN': '该发布者未通过审核或已被停用，应用不会公开。',
    en: 'This publisher is not approved, or is suspended, so the app will not be public.',
  },
  image: {
    'zh-CN': '请使用 https 图片地址，或工作人员上传的图片。',
    en: 'Use an https address, or an image that staff uploaded.',
  },
} satisfies Record<string, Localized>;

/** Short, because one is kept for every row. */
export const identityOf = ({ title, link }: { title?: string; link?: string }): string =>
  sha256(`${title}\n${link}`).slice(0, 24);

const isBlank = ({ cells }: SheetRow): boolean => cells.every((cell) => !cell.trim());

async function* inBatches(rows: AsyncIterable<SheetRow>, afterRow: number): AsyncGenerator<SheetRow[]> {
  let batch: SheetRow[] = [];
  for await (const row of rows) {
    if (row.number <= afterRow || isBlank(row)) continue;
    if (batch.push(row) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** A quick pass, so that a file with too many rows is refused before any real work. */
export async function checkRowCount({ sheet, rowNumber }: Header): Promise<void> {
  let count = 0;
  for await (const row of sheet.rows()) {
    if (row.number > rowNumber && !isBlank(row)) count++;
    if (count <= limits.importRows && row.number <= LAST_ROW_OF_A_SPREADSHEET) continue;
    const limit = limits.importRows.toLocaleString('en');
    throw new SheetFault({
      'zh-CN': `文件超过 ${limit} 行，请拆分。`,
      en: `The file has more than ${limit} rows. Split it.`,
    });
  }
}

/** Works out what each row would do, and fills in `report`. It writes nothing, so it is the preview too. */
export async function* plan(
  db: Reader,
  header: Header,
  language: Language,
  report: Report,
  seen: Set<string>,
): AsyncGenerator<{ steps: Step[]; progress: number }> {
  const categories = await readCategoryIdsByKey(db);
  const publishers = await readPublishersByKey(db);
  const newNames = { categories: new Set<string>(), publishers: new Set<string>() };
  const nameOf = (column: string): string | null =>
    header.names[header.columns.indexOf(column as Column)] ?? (column || null);
  const warn = (row: number, column: Column | '', text: Localized): void =>
    addRemark(report.warnings, language, row, nameOf(column), text);

  function refuse(row: number, faults: RowFaults): undefined {
    report.invalid++;
    for (const [column, text] of Object.entries(faults))
      addRemark(report.errors, language, row, nameOf(column), text);
  }

  function changedColumns(
    { id: _id, category, subcategory, publisher, ...values }: AppValues,
    app: AppRow,
  ): string[] {
    const changed = Object.keys(values).filter(
      (column) =>
        !isDeepStrictEqual(values[column as keyof typeof values], app[column as keyof typeof values]),
    );
    const place = subcategory ?? category;
    if (place !== undefined && categories.get(nameKey(place)) !== app.categoryId)
      changed.push(subcategory ? 'subcategory' : 'category');
    if (publisher !== undefined && (publisher && publishers.get(nameKey(publisher))?.id) !== app.publisherId)
      changed.push('publisher');
    return changed;
  }

  function noteNames(row: number, { category, subcategory, publisher }: RowValues): void {
    const isKnown = (name: string): boolean =>
      categories.has(nameKey(name)) || newNames.categories.has(nameKey(name));
    for (const name of subcategory && isKnown(subcategory) ? [] : [category, subcategory]) {
      if (!name || isKnown(name)) continue;
      newNames.categories.add(nameKey(name));
      report.newCategories.push(name);
    }
    const known = publisher ? publishers.get(nameKey(publisher)) : undefined;
    if (publisher && !known) report.newPublisherCount = newNames.publishers.add(nameKey(publisher)).size;
    if (known && !known.isPublic) warn(row, 'publisher', words.unapproved);
  }

  async function planRow(
    { row, values: given }: Parsed,
    byId: AppRow | undefined,
    byIdentity: AppRow | undefined,
    releases: Parameters<typeof planRelease>[1],
  ): Promise<Step | undefined> {
    const [values, releaseValues] = splitRelease(given);
    const app = byId ?? byIdentity;
    const { id, title = app?.title, link = app?.link, ...rest } = values;
    if (title === undefined || link === undefined)
      return refuse(row, id ? { id: words.noSuchId } : { [title ? 'link' : 'title']: words.required });

    const identity = identityOf({ title, link });
    if ((app && seen.has(String(app.id))) || (!byId && seen.has(identity)))
      return void addChange(report, { row, action: 'duplicate', title, columns: [] });
    if (!app && !rest.category && !rest.subcategory) return refuse(row, { category: words.required });
    const images = app ? imagesOf(app) : [];
    const unusable = await findUnusableImage(db, fieldsHolding(rest, 'images'), {
      caller: null,
      held: images,
    });
    if (unusable) return refuse(row, { [unusable]: words.image });
    const planned = planRelease(
      releaseValues,
      releases.filter(({ appId }) => appId === app?.id),
      db.now,
    );
    if ('faults' in planned) return refuse(row, planned.faults);
    const columns = app ? [...changedColumns(values, app), ...planned.columns] : [];
    const formulaError = findFormulaError(given, app ? columns : Object.keys(given));
    if (formulaError) return refuse(row, formulaError);

    seen.add(identity);
    if (app) seen.add(String(app.id));

    if (app && columns.length === 0) return void report.unchanged++;
    addChange(report, { row, action: app ? 'update' : 'create', title, columns });
    if (id && !byId) warn(row, 'id', words.idIgnored);
    if (app?.publisherOwnerId) warn(row, '', words.owned);
    noteNames(row, values);
    return {
      ...appDefaults,
      ...(app && { ...appFieldsOf(app), existing: { id: app.id, version: app.version, images } }),
      ...rest,
      title,
      link,
      release: planned.step,
    };
  }

  for await (const batch of inBatches(header.sheet.rows(), header.rowNumber)) {
    const parsed = batch.flatMap(({ number: row, cells }): Parsed[] => {
      const result = parseRow(header, cells);
      return 'values' in result ? [{ row, values: result.values }] : (refuse(row, result.faults) ?? []);
    });
    const given = <Key extends 'id' | 'title' | 'link' | 'version'>(
      key: Key,
    ): NonNullable<RowValues[Key]>[] =>
      parsed.map(({ values }) => values[key]).filter((value) => value !== undefined && value !== null);
    const candidates = await findCandidates(db, given('id'), given('title'), given('link'));
    const releases = await findReleases(
      db,
      candidates.map(({ id }) => id),
      given('version'),
    );
    const byId = new Map(candidates.map((app) => [app.id, app]));
    const byIdentity = new Map(candidates.toReversed().map((app) => [identityOf(app), app]));

    const steps: Step[] = [];
    for (const entry of parsed) {
      const step = await planRow(
        entry,
        byId.get(entry.values.id ?? 0),
        byIdentity.get(identityOf(entry.values)),
        releases,
      );
      if (step) steps.push(step);
    }
    yield { steps, progress: batch.at(-1)?.progress ?? 0 };
  }
  report.errors.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
}
