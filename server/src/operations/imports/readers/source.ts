import { posix } from 'node:path';
import { type Localized, limits } from '@plaza/shared-api';
import { both } from '../../../platform/in-both-languages';
import { decode, type Text, wholeText } from '../../../platform/sheets/encoding';
import { readTextSheets } from '../../../platform/sheets/read-text';
import { SheetFault } from '../../../platform/sheets/sheet';
import { readWorksheets } from '../../../platform/sheets/xlsx/workbook';
import type { Mapper } from '../mapping';
import { type Member, readFolder, readZip } from './archive';
import { findBookmarks } from './bookmarks';
import { parseJson, parseYaml } from './data';
import { type List, listOf } from './entry';
import { findListedLinks } from './markdown';
import { findRecords } from './nested';
import { readTable, tooManyRows } from './table';

/** A file's bytes, or the path of a folder. */
export type Given = Buffer | { folder: string };

export interface Source {
  lists: List[];
  /** Where images are looked for. Null for a lone file. */
  members: Member[] | null;
  /** Files that could have held apps, but hold none. */
  passedOver: string[];
}

type Reading = Omit<List, 'file'>;
type Format = keyof typeof readers;

const readers = {
  json: (text: string, mapper: Mapper) => listOf('data', findRecords(parseJson(text), mapper)),
  yaml: (text: string, mapper: Mapper) => listOf('data', findRecords(parseYaml(text), mapper)),
  bookmarks: (text: string, mapper: Mapper) => listOf('links', findBookmarks(text, mapper)),
  markdown: (text: string, mapper: Mapper) => listOf('links', findListedLinks(text, mapper)),
};

const LIST_FILE = /\.(csv|tsv|txt|xlsx|json|ya?ml|md|markdown|html?)$/i;
/** Read only where nothing else holds apps, because beside a list it merely describes it. */
const README = /(^|\/)readme[^/]*$/i;
const PAPERWORK =
  /(^|\/)(licen[cs]e|contributing|changelog|code[_-]of[_-]conduct|security|authors|notice|package(-lock)?)(\.[^/]*)?$/i;
const MEGABYTES = limits.importBytes / 1024 / 1024;

const westernCaveat: Localized = both(
  '文件按西欧编码（Windows-1252）读取，请检查带重音的字母。',
  'The file was read as Western European text (Windows-1252). Check its accented letters.',
);

export const tooLarge = (): SheetFault =>
  new SheetFault(
    both(`文件不能超过 ${MEGABYTES} MB，请拆分。`, `The file is larger than ${MEGABYTES} MB. Split it.`),
  );

/** For a text that has no header row. */
function formatOf(text: string, name: string): Format | undefined {
  if (/\.ya?ml$/i.test(name)) return 'yaml';
  if (/\.json$/i.test(name) || /^\s*(\{|(\[\s*)+([{"]|\]|$))/.test(text)) return 'json';
  if (/NETSCAPE-Bookmark|<dt>\s*<(a|h3)\b/i.test(text)) return 'bookmarks';
  const looksLikeYaml = /^[ \t-]*["']?[\p{L}_][\p{L}\p{N}_ ]{0,40}["']?: +["']?https?:\/\//mu.test(text);
  const looksLikeMarkdown =
    /^[ \t]*(?:[-*+]|\d+\.|\|)[^[\n:]{0,80}\[.*\][([]|^[ \t]*\|?[ :]*-{3,}[ :]*\|/m.test(text);
  if (looksLikeMarkdown || /\.(md|markdown)$/i.test(name)) return 'markdown';
  return looksLikeYaml || /^(---|[ -]*[\w"']+:(\s|$))/m.test(text) ? 'yaml' : undefined;
}

async function readText(text: Text, name: string, mapper: Mapper): Promise<Reading | SheetFault> {
  const start = text.chunks().next().value?.text ?? '';
  const isMarkedUp =
    /\.(json|ya?ml|md|markdown|html?)$/i.test(name) ||
    /^\s*[{[]\s*["{]|^[ \t]*\|?[ :]*-{3,}[ :]*\|/m.test(start.slice(0, 2000));
  const table = await readTable(isMarkedUp ? [] : readTextSheets(text), mapper);
  if (!(table instanceof SheetFault) && table.holdsApps) return table;
  const whole = wholeText(text);
  const format = /\.(csv|tsv)$/i.test(name) ? undefined : formatOf(whole, name);
  if (!format) return isMarkedUp && !name ? readTable(readTextSheets(text), mapper) : table;
  return readers[format](whole, mapper);
}

/** Goes by the content. A name, where there is one, settles what the content leaves open. */
async function readList(bytes: Buffer, name: string, mapper: Mapper): Promise<Reading | SheetFault> {
  if (isZip(bytes)) return readTable(await readWorksheets(bytes), mapper);
  if (bytes.toString('hex', 0, 4) === 'd0cf11e0')
    throw new SheetFault(
      both(
        '这是旧版 xls、et 文件，或已加密。请另存为不带密码的 xlsx 或 CSV。',
        'This is an old xls or et file, or it has a password. Save it as xlsx or CSV, without a password.',
      ),
    );
  const text = decode(bytes);
  const reading = await readText(text, name, mapper);
  return text.isGuessed && !(reading instanceof SheetFault) ? { ...reading, caveat: westernCaveat } : reading;
}

const isZip = (bytes: Buffer): boolean => /^504b(0304|0506)$/.test(bytes.toString('hex', 0, 4));
const isWorkbookPart = ({ path }: Member): boolean =>
  /^(\[Content_Types\]\.xml|_rels\/\.rels|xl\/workbook\.xml|mimetype)$/.test(path);

async function readMembers(members: Member[], mapper: Mapper): Promise<Source> {
  const inner = members.find(({ path }) => /\.zip$/i.test(path));
  if (inner)
    throw new SheetFault(
      both(
        '不读取压缩包里的压缩包。请先解压它。',
        'A zip inside a zip or folder is not read. Unpack it first.',
      ),
      null,
      inner.path,
    );
  const candidates = members.filter(({ path }) => LIST_FILE.test(path) && !PAPERWORK.test(path));
  if (candidates.reduce((sum, { size }) => sum + size, 0) > limits.importBytes) throw tooLarge();

  const readings: List[] = [];
  const passedOver: string[] = [];
  for (const { path, read } of [
    ...candidates.filter(({ path }) => !README.test(path)),
    ...candidates.filter(({ path }) => README.test(path)),
  ]) {
    if (README.test(path) && readings.some(({ holdsApps }) => holdsApps)) break;
    try {
      const reading = await readList(await read(), posix.basename(path), mapper);
      if (reading instanceof SheetFault && reading.row !== null) throw reading;
      if (!(reading instanceof SheetFault)) readings.push({ ...reading, file: path });
      if (reading instanceof SheetFault || !reading.holdsApps) passedOver.push(path);
    } catch (error) {
      throw error instanceof SheetFault ? new SheetFault(error.text, error.row, path) : error;
    }
  }
  if (readings.length === 0)
    throw new SheetFault(
      both(
        '里面没有可导入的列表。支持 CSV、TSV、xlsx、JSON、YAML、书签和 Markdown。',
        'It holds no list. An import reads CSV, TSV, xlsx, JSON, YAML, bookmarks and Markdown.',
      ),
    );
  const lists = readings.filter(({ holdsApps }) => holdsApps);
  // With no list understood, all are shown, so that ops can say which field is which.
  return lists.length > 0 ? { lists, members, passedOver } : { lists: readings, members, passedOver: [] };
}

async function openSource(given: Given, name: string, mapper: Mapper): Promise<Source> {
  if (!Buffer.isBuffer(given)) return readMembers(await readFolder(given.folder), mapper);
  const members = isZip(given) ? await readZip(given) : undefined;
  if (members && !members.some(isWorkbookPart)) return readMembers(members, mapper);
  const reading = await readList(given, name, mapper);
  if (reading instanceof SheetFault) throw reading;
  return { lists: [{ ...reading, file: null }], members: null, passedOver: [] };
}

/** Counting line ends is far quicker than reading rows. */
const mayHaveTooManyRows = (given: Given): boolean => {
  if (!Buffer.isBuffer(given) || isZip(given) || !given.includes('\n')) return true;
  let count = 0;
  for (let at = given.indexOf('\n'); at >= 0 && count < limits.importRows; at = given.indexOf('\n', at + 1))
    count++;
  return count >= limits.importRows;
};

export async function readSource(given: Given, name: string, mapper: Mapper): Promise<Source> {
  const source = await openSource(given, name, mapper);
  // A quick pass, so that too many rows are refused before any real work.
  let count = 0;
  for (const list of source.lists)
    if (list.kind !== 'table' || mayHaveTooManyRows(given))
      for await (const _entry of list.entries()) if (++count > limits.importRows) throw tooManyRows();
  return source;
}
