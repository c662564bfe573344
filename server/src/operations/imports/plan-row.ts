import type { ImportColumn, Localized } from '@plaza/shared-api';
import { appDefaults, appFieldsOf, fieldsHolding, imagesOf } from '../../catalogue/apps/fields';
import type { AppRow } from '../../catalogue/apps/shapes';
import type { Reader } from '../../platform/database/database';
import type { AppFields } from '../../platform/database/tables';
import { both } from '../../platform/in-both-languages';
import { nameKey } from '../../platform/name-key';
import { findUnusableImage } from '../../services/files/attach';
import { type Images, isPlaceholder } from './images';
import { digestsOf, keepChanged, type Mark } from './marks';
import { identityOf, type Match, markNameOf, type Wanted } from './matching';
import { findFormulaError, type RowFaults, type RowValues } from './parse-row';
import type { CategoryPlanner, Place } from './plan-categories';
import { applyValues, differencesOf } from './plan-fields';
import { planRelease, type ReleaseStep } from './plan-release';
import type { KnownPublisher } from './queries';
import type { Difference } from './report';

/** One app to write. It names its category and publisher where they may have to be created. */
export interface Step extends Omit<AppFields, 'categoryId'> {
  /** Absent for a new app. */
  existing?: { id: number; version: number; images: string[] };
  place: Pick<Place, 'id'> & Partial<Place>;
  publisher?: string | null;
  release?: ReleaseStep;
  mark: Mark;
}

export interface Planning {
  db: Reader;
  images: Images;
  categories: CategoryPlanner;
  publishers: ReadonlyMap<string, KnownPublisher>;
  /** The identities and ids of the apps that earlier rows meant. */
  seen: Set<string>;
  keepOwned: boolean;
}

export interface Row extends Wanted {
  /** For a new app that has neither a category nor a tag. */
  fallbackCategory: string | undefined;
  warn(column: ImportColumn | '', text: Localized): void;
}

export type Verdict =
  | { faults: RowFaults }
  | { action: 'unchanged' | 'kept' | 'duplicate'; title: string }
  | { action: 'create' | 'update'; title: string; step: Step; differences: Difference[]; replaces: boolean };

const words = {
  required: both('新应用必须填写此项。', 'A new app needs this.'),
  noCategory: both(
    '新应用需要一个分类。请在文件中写明，或为没有分类的行选择一个。',
    'A new app needs a category. Give it one, or choose one for the rows that have none.',
  ),
  noSuchId: both('没有这个 id 的应用。', 'No app has this id.'),
  idIgnored: both(
    '没有这个 id 的应用，已改为按名称和链接匹配。',
    'No app has this id, so the row was matched by its title and link.',
  ),
  replaces: ({ id, title, link }: AppRow) =>
    both(
      `这会用另一个应用替换 id 为 ${id} 的“${title}”（${link}）。如果这些 id 来自别的系统，请忽略这一列。`,
      `This replaces app ${id}, “${title}” (${link}), with another app. If these ids come from another system, ignore the column.`,
    ),
  noVersion: both(
    '没有版本号，发布日期和更新说明已忽略。',
    'There is no version, so the release date and notes were left out.',
  ),
  owned: both('这会修改一个由发布者自己管理的应用。', 'This changes an app that its publisher manages.'),
  unapproved: both(
    '该发布者未通过审核或已被停用，应用不会公开。',
    'This publisher is not approved, or is suspended, so the app will not be public.',
  ),
  hiddenCategory: both(
    '这个分类已隐藏，应用不会公开。',
    'This category is hidden, so the app will not be public.',
  ),
  image: both(
    '请使用 https 图片地址，或工作人员上传的图片。',
    'Use an https address, or an image that staff uploaded.',
  ),
};

/** What the row has to say that is new. An id means "make it so", so there only files that were stored already drop out. */
function newsOf({ values }: Row, digests: Mark['digests'], { by, earlier }: Match): RowValues {
  const changed = keepChanged(values, digests, earlier);
  if (by !== 'id') {
    const { title: _title, link: _link, ...rest } = changed;
    return rest;
  }
  const isStored = ([column, value]: [string, unknown]): boolean =>
    !(column in changed) && [value].flat().some((image) => typeof image === 'string' && isPlaceholder(image));
  return Object.fromEntries(Object.entries(values).filter((entry) => !isStored(entry)));
}

async function prepareImages({ images }: Planning, row: Row, values: RowValues): Promise<void> {
  for (const column of ['imageUrl', 'screenshots'] as const) {
    const given = [values[column] ?? []].flat();
    if (!given.some(isPlaceholder)) continue;
    const usable: string[] = [];
    for (const image of given) {
      const outcome = isPlaceholder(image) ? await images.prepare(image) : { image };
      if ('image' in outcome) usable.push(outcome.image);
      else row.warn(column, outcome.fault);
    }
    if (usable.length === 0) delete values[column];
    else Object.assign(values, { [column]: column === 'imageUrl' ? usable[0] : usable });
  }
}

/** Works out what one row would do. It writes nothing, so it is the preview too. */
export async function planRow(planning: Planning, row: Row, match: Match | undefined): Promise<Verdict> {
  const { db, categories, publishers, seen } = planning;
  const app = match?.app;
  const { id, title = app?.title, link = app?.link } = row.values;
  if (title === undefined || link === undefined)
    return { faults: id ? { id: words.noSuchId } : { [title ? 'link' : 'title']: words.required } };
  const identity = row.identity ?? identityOf({ title, link });
  if (match?.by === 'merge' || seen.has(app ? String(app.id) : identity))
    return { action: 'duplicate', title };

  const digests = digestsOf(row.values);
  const values = match ? newsOf(row, digests, match) : { ...row.values };
  const category =
    values.category ?? values.subcategory ?? (app ? undefined : (values.tags?.[0] ?? row.fallbackCategory));
  if (!app && !category) return { faults: { category: words.noCategory } };
  const held = app ? imagesOf(app) : [];
  const given = imagesOf(values);
  const own = given.filter(isPlaceholder);
  const unusable =
    given.length > 0 &&
    (await findUnusableImage(db, fieldsHolding(values, 'images'), {
      caller: null,
      held: [...held, ...own],
    }));
  if (unusable) return { faults: { [unusable]: words.image } };
  const release = planRelease(values, match, db.now);
  if ('faults' in release) return release;

  if (!values.version && (values.releasedAt || values.releaseNotes)) row.warn('version', words.noVersion);

  const isKept = planning.keepOwned && Boolean(app?.publisherOwnerId);
  if (!isKept) await prepareImages(planning, row, values);
  const before = app ? appFieldsOf(app) : { ...appDefaults, title, link };
  const fields = applyValues(before, values, match?.by === 'id');
  const place = category ? categories.find(category, values.subcategory) : undefined;
  const { publisher } = values;
  const known = publisher ? publishers.get(nameKey(publisher)) : undefined;
  const differences = app ? [...differencesOf(before, fields), ...release.differences] : [];
  if (app && place && place.id !== app.categoryId)
    differences.push({ column: 'category', before: app.categoryName, after: place.name });
  if (app && publisher !== undefined && (publisher && known?.id) !== app.publisherId)
    differences.push({ column: 'publisher', before: app.publisherName ?? '', after: publisher ?? '' });
  const formulaError = findFormulaError(
    values,
    app ? differences.map(({ column }) => column) : Object.keys(values),
  );
  if (formulaError) return { faults: formulaError };

  seen.add(identity);
  if (app) seen.add(String(app.id));
  if (app && differences.length === 0) return { action: 'unchanged', title };
  if (isKept) return { action: 'kept', title };

  const replaces =
    app !== undefined && match?.by === 'id' && fields.title !== app.title && fields.link !== app.link;
  if (replaces) row.warn('id', words.replaces(app));
  if (id && match?.by !== 'id') row.warn('id', words.idIgnored);
  if (app?.publisherOwnerId) row.warn('', words.owned);
  if (known && !known.isPublic) row.warn('publisher', words.unapproved);
  if (place && !place.isShown) row.warn('category', words.hiddenCategory);
  const step: Step = Object.assign(fields, {
    existing: app && { id: app.id, version: app.version, images: held },
    place: place?.id || !place ? { id: place?.id ?? app?.categoryId } : place,
    publisher,
    release: release.step,
    mark: {
      identity: markNameOf(row, match),
      origin: row.origin,
      digests: { ...match?.earlier, ...digests },
    },
  });
  return { action: app ? 'update' : 'create', title, step, differences, replaces };
}
