import { type ImportColumn, importColumns } from '@plaza/shared-api';
import { plain } from '../../services/search/fold';
import { addressColumns, hints, releaseHints, sheetColumns } from './columns';

/** What ops say that a field is. Null ignores it. */
export type Corrections = readonly { name: string; column: ImportColumn | null }[];

/** What a field is taken for. A lower `doubt` wins the column. */
export interface Meaning {
  column: ImportColumn;
  doubt: number;
}

export interface Mapper {
  meaningOf(name: string): Meaning | undefined;
  /** By position. Each column goes to one field, and the others are ignored. */
  map(names: readonly string[]): (Meaning | undefined)[];
}

export const CORRECTED = -1;
/** Any more doubt than this is a guess. */
export const SURE = 0;
const MAX_NAME_LENGTH = 100;
const MAX_REMEMBERED = 1000;

export const keyOf = (name: string): string => plain(name).replace(/[^\p{L}\p{N}]/gu, '');

const meanings = new Map<string, Meaning>();
function learn(column: ImportColumn, names: readonly string[], firstDoubt: number, step = 0): void {
  for (const [index, name] of names.entries())
    if (!meanings.has(keyOf(name))) meanings.set(keyOf(name), { column, doubt: firstDoubt + index * step });
}
for (const { column, headings } of sheetColumns) learn(column, [column, ...headings], SURE);
// A site is more often an address than a name.
for (const column of ['link', ...importColumns] as const) {
  const nested = releaseHints[column]?.split(' ') ?? [];
  const inReleases = ['release', 'releases', 'latestRelease', 'currentRelease'].flatMap((above) =>
    nested.map((name) => above + name),
  );
  learn(column, [...(hints[column]?.split(' ') ?? []), ...inReleases], SURE + 1, 1);
}

const LANGUAGE = /^(?<name>.+?)(?:(?<zh>zh(?:cn|hans)?|cn|chinese|中文|简体)|en(?:us|gb)?|english|英文)$/;
const ADDRESS = /^(.+?)(?:url|link|链接|地址)s?$/;

/** `summary_zh` is a translation of whatever `summary` is, and `demo_url` is the same as `demo`. */
function guess(name: string): Meaning | undefined {
  const whole = keyOf(name);
  const { name: stem = '', zh } = LANGUAGE.exec(whole)?.groups ?? {};
  const translation = importColumns.find(
    (column) => column === `${meanings.get(stem)?.column}${zh ? 'Zh' : 'En'}`,
  );
  // A note in brackets, as in “名称（必填）”, is no part of the name.
  const bare = keyOf(name.replace(/[(（].*[)）]/, ''));
  const address = meanings.get(ADDRESS.exec(bare)?.[1] ?? '');
  return (
    meanings.get(whole) ??
    (translation && { column: translation, doubt: SURE + 1 }) ??
    meanings.get(bare) ??
    (address && addressColumns.includes(address.column)
      ? { ...address, doubt: address.doubt + 1 }
      : undefined)
  );
}

export function createMapper(corrections: Corrections): Mapper {
  const corrected = new Map(corrections.map(({ name, column }) => [keyOf(name) || name, column]));
  const remembered = new Map<string, Meaning | undefined>();

  function meaningOf(name: string): Meaning | undefined {
    if (name.length > MAX_NAME_LENGTH) return undefined;
    if (remembered.has(name)) return remembered.get(name);
    const column = corrected.get(keyOf(name) || name);
    const meaning = column === undefined ? guess(name) : column ? { column, doubt: CORRECTED } : undefined;
    if (remembered.size < MAX_REMEMBERED) remembered.set(name, meaning);
    return meaning;
  }

  return {
    meaningOf,
    map(names) {
      const all = names.map(meaningOf);
      const winners = new Map<ImportColumn, number>();
      for (const [index, meaning] of all.entries()) {
        const rival = meaning && all[winners.get(meaning.column) ?? -1];
        if (meaning && (!rival || meaning.doubt < rival.doubt)) winners.set(meaning.column, index);
      }
      return all.map((meaning, index) =>
        meaning && winners.get(meaning.column) === index ? meaning : undefined,
      );
    },
  };
}
