import type { ImportColumn } from '@plaza/shared-api';
import { both } from '../../../platform/in-both-languages';
import { SheetFault } from '../../../platform/sheets/sheet';
import { keyOf, type Mapper, SURE } from '../mapping';
import { type Entry, isWebAddress } from './entry';

// Finds the records in parsed JSON or YAML, and the groups above them.

export const MAX_NESTING = 32;
/** YAML's aliases can make a small file into a huge tree. */
const MAX_VALUES = 10_000_000;
const MAX_FIELDS = 200;

/** Keys that say where records are, and not what they are about. */
const PLAIN_KEYS = new Set(
  `apps applications software tools products projects sites websites services links bookmarks items list entries records
  rows results data value children categories subcategories groups sections roots 应用 列表 数据`.split(
    /\s+/,
  ),
);

type Fields = Record<string, unknown>;
interface Place {
  groups: string[];
  /** The name that it stands under, where that could be a title or a group. */
  key?: string;
  listName?: string;
  isRoot?: boolean;
}

const NO_LABEL: readonly (ImportColumn | undefined)[] = ['id', 'imageUrl', 'summary', 'description'];

type Found = Omit<Entry, 'progress' | 'row'>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null;
const textOf = (value: unknown): string => String(value ?? '');

/** An object in a list, such as a screenshot with its caption or one of Plaza's own links. */
function itemText(item: unknown): string {
  if (!isObject(item)) return isScalar(item) ? textOf(item) : '';
  const { kind, platform, url, src, path, name, title, id } = item;
  const main = [url, src, path, name, title, id].find((value) => typeof value === 'string');
  return [kind, kind && platform, main].filter((value) => typeof value === 'string').join(' ');
}

/** Nested fields get dotted names. Of a list of releases, the first is the latest. */
function flatten(record: Fields, prefix = ''): [name: string, value: string | string[] | undefined][] {
  return Object.entries(record)
    .slice(0, MAX_FIELDS)
    .flatMap(([key, given]) => {
      const name = prefix + key;
      const value = keyOf(name) === 'releases' && Array.isArray(given) ? given[0] : given;
      if (Array.isArray(value)) return [[name, value.map(itemText).filter(Boolean)]];
      if (!isObject(value)) return [[name, textOf(value)]];
      // Keys such as dates are data, and not the names of fields.
      return !prefix && Object.keys(value).every((inner) => /^\p{L}/u.test(inner))
        ? flatten(value, `${name}.`)
        : [[name, undefined]];
    });
}

function checkSize(root: unknown): void {
  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > MAX_VALUES)
      throw new SheetFault(
        both('文件中的数据项超过一千万，请拆分。', 'The file holds more than ten million values. Split it.'),
      );
    if (isScalar(value)) return;
    if (depth > MAX_NESTING) throw tooDeep();
    for (const inner of Object.values(value as object)) visit(inner, depth + 1);
  };
  visit(root, 1);
}

export const tooDeep = (): SheetFault =>
  new SheetFault(
    both(`嵌套不能超过 ${MAX_NESTING} 层。`, `The file is nested more than ${MAX_NESTING} levels deep.`),
  );

export function findRecords(documents: readonly unknown[], mapper: Mapper): Omit<Entry, 'progress'>[] {
  const columnOf = (name: string): ImportColumn | undefined => mapper.meaningOf(name)?.column;
  const found: Found[] = [];

  function toRecord(record: Fields, groups: string[], listName?: string, key?: string): Found {
    const fields = flatten(record);
    const has = (column: ImportColumn): boolean => fields.some(([name]) => columnOf(name) === column);
    // A title that is given only in languages, or as the record's own key.
    const title = fields.find(([name]) => /^title(Zh|En)$/.test(columnOf(name) ?? ''))?.[1] ?? key;
    if (!has('title') && title) fields.push(['title', title]);
    const names = fields.map(([name]) => name);
    // Nearly all data has an `id`, and it is the source's own.
    const meanings = mapper
      .map(names)
      .map((meaning, index) =>
        meaning?.doubt === SURE && keyOf(names[index] ?? '') === 'id' ? undefined : meaning,
      );
    return { names, meanings, values: fields.map(([, value]) => value), groups, listName };
  }

  /** What an object's own plain values say of it. */
  function describe(object: Fields): {
    title?: string;
    label?: string;
    hasTitle: boolean;
    hasLink: boolean;
    hasId: boolean;
  } {
    const texts = Object.entries(object)
      .filter(([, value]) => isScalar(value) && textOf(value).trim())
      .map(([name, value]) => ({ column: columnOf(name), value }));
    const title = texts.find(({ column }) => column === 'title');
    const label = texts.find(
      ({ column, value }) => typeof value === 'string' && !isWebAddress(value) && !NO_LABEL.includes(column),
    );
    return {
      title: title && textOf(title.value),
      label: label && textOf((title ?? label).value),
      hasTitle: Object.keys(object).some((name) => columnOf(name)?.startsWith('title')),
      hasLink: texts.some(({ column, value }) => column === 'link' || isWebAddress(value)),
      hasId: texts.some(({ column }) => column === 'id'),
    };
  }

  function visit(value: unknown, { groups, key, listName, isRoot }: Place): void {
    if (Array.isArray(value)) for (const item of value) visit(item, { groups, key, listName });
    if (!isObject(value)) return;
    const { title, label, hasTitle, hasLink, hasId } = describe(value);
    const lists = Object.keys(value).filter((name) => Array.isArray(value[name]));
    // An app's own `links` are objects too, but they have a column.
    const isGroup = lists.some(
      (name) =>
        PLAIN_KEYS.has(name) &&
        (value[name] as unknown[]).every(isObject) &&
        !(hasTitle && hasLink && columnOf(name)),
    );
    const count = found.length;
    if (isGroup || !hasLink) {
      const name = isRoot ? undefined : label;
      const areKeysPlain = lists.every((list) => PLAIN_KEYS.has(list));
      for (const [innerKey, inner] of Object.entries(value))
        visit(inner, {
          groups: [...groups, name ?? key ?? ''],
          key: name || (areKeysPlain && PLAIN_KEYS.has(innerKey)) ? undefined : innerKey,
          listName: isRoot ? title : listName,
        });
    }
    if (found.length === count && !isGroup && (hasLink || hasTitle || hasId))
      found.push(
        hasTitle ? toRecord(value, [...groups, key ?? ''], listName) : toRecord(value, groups, listName, key),
      );
  }

  checkSize(documents);
  for (const document of documents) visit(document, { groups: [], isRoot: true });
  return found.map((entry, index) => ({ ...entry, row: index + 1 }));
}
