import { fitsLength, type ImportColumn, type Localized, limits, normalizeLink } from '@plaza/shared-api';
import { plainText } from '@plaza/shared-api/markdown';
import { both } from '../../platform/in-both-languages';
import { readValue } from './cell-values';
import { addressColumns } from './columns';
import { SURE } from './mapping';
import { type Entry, isWebAddress, type List } from './readers/entry';

/** An entry's values by column, before they are checked. */
export interface Draft {
  values: Partial<Record<ImportColumn, unknown>>;
  /** The columns where a value that does not fit is only a warning. */
  lenient: ImportColumn[];
  warnings: [column: ImportColumn | '', text: Localized][];
}

/** These want a cell's plain number or day, however it is shown. */
const plainColumns: readonly ImportColumn[] = ['id', 'displayOrder', 'isActive', 'releasedAt'];

const words = {
  unsaved: both(
    '这个公式没有保存计算结果，该字段保持不变。请用电子表格打开并重新保存。',
    'This formula was saved without its value, so the field stays as it is. Open the file in a spreadsheet and save it again.',
  ),
  otherTarget: (target: string) =>
    both(
      `单元格显示一个网址，却链接到 ${target}。已采用显示的网址。`,
      `The cell shows one address but links to ${target}. The one shown was taken.`,
    ),
  linkFrom: (name: string) =>
    both(`没有链接字段，已采用“${name}”。`, `It has no link field, so “${name}” was taken.`),
  shortened: both('文字过长，已截短。', 'The text was too long, and was shortened.'),
};

function readCell(
  draft: Draft,
  column: ImportColumn,
  shown: string | string[],
  behind: string | undefined,
): unknown {
  if (behind === undefined || typeof shown !== 'string') return readValue(column, shown);
  if (!isWebAddress(behind)) return readValue(column, plainColumns.includes(column) ? behind : shown);
  if (!addressColumns.includes(column) || shown.includes('|')) return readValue(column, shown);
  // Typing over a cell changes its text and leaves its old link.
  const isStale = isWebAddress(shown) && !behind.startsWith(shown.trim().replace(/(\/|…|\.\.\.)$/, ''));
  if (isStale) draft.warnings.push([column, words.otherTarget(behind)]);
  return readValue(column, isStale || behind === `${shown.trim()}/` ? shown : behind);
}

function shorten(draft: Draft, column: ImportColumn, limit: number): void {
  const text = draft.values[column];
  if (typeof text !== 'string' || fitsLength(text, limit)) return;
  draft.values[column] = `${[...text].slice(0, limit - 1).join('')}…`;
  draft.warnings.push([column, words.shortened]);
}

/** What only lists that are not tables leave to be worked out. */
function complete(
  draft: Draft,
  { names, values: given, meanings, groups = [] }: Entry,
  kind: List['kind'],
): void {
  const { values } = draft;
  const place = given.findIndex(
    (value, index) => isWebAddress(value) && (meanings[index]?.column ?? 'source') === 'source',
  );
  if (!values.link && !values.id && values.title && place >= 0) {
    values.link = given[place];
    draft.warnings.push(['', words.linkFrom(names[place] ?? '')]);
  }
  const [category, subcategory] = groups.filter(Boolean);
  if (!values.category && category)
    Object.assign(values, { category }, subcategory && !values.subcategory && { subcategory });
  // Such lists call their one line a description, and a card needs a summary.
  for (const language of ['', 'Zh', 'En'] as const) {
    const text = values[`description${language}`];
    if (typeof text === 'string' && text && !text.includes('\n') && fitsLength(text, limits.summary))
      values[`summary${language}`] ??= plainText(text);
  }
  if (kind !== 'links') return;
  // Nobody wrote these for an import, so nobody can be asked to shorten them.
  values.title ||= isWebAddress(values.link) && normalizeLink(values.link) ? new URL(values.link).host : '';
  for (const [column, limit] of [
    ['title', limits.title],
    ['summary', limits.summary],
    ['category', limits.name],
    ['subcategory', limits.name],
  ] as const)
    shorten(draft, column, limit);
}

export function readEntry(entry: Entry, kind: List['kind']): Draft {
  const draft: Draft = { values: {}, lenient: [], warnings: entry.warning ? [['', entry.warning]] : [] };
  for (const [index, meaning] of entry.meanings.entries()) {
    const given = entry.values[index];
    if (!meaning || given === undefined) continue;
    const { column, doubt } = meaning;
    if (entry.unsaved?.includes(index)) {
      draft.warnings.push([column, words.unsaved]);
      continue;
    }
    const value = readCell(draft, column, given, entry.behind?.[index]);
    if (value !== undefined) draft.values[column] = value;
    if ((doubt > SURE || kind === 'links') && column !== 'title' && column !== 'link')
      draft.lenient.push(column);
  }
  if (kind !== 'table') complete(draft, entry, kind);
  return draft;
}

/** Why an entry of a list that holds more than apps is none. */
export function findReasonToSkip(
  { values: { id, title, link } }: Draft,
  kind: List['kind'],
): Localized | undefined {
  if (kind === 'table' || id) return undefined;
  const name = String(title || link || '').slice(0, limits.title);
  // In a page, `notes.md` is a file beside it, and no site in Moldova.
  if (!(kind === 'links' ? isWebAddress(link) : normalizeLink(String(link ?? ''))))
    return both(`已跳过“${name}”：它没有 http(s) 链接。`, `“${name}” was skipped: it has no http(s) link.`);
  return title ? undefined : both(`已跳过 ${name}：它没有名称。`, `${name} was skipped: it has no title.`);
}
