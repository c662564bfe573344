import type { ImportColumn, Localized } from '@plaza/shared-api';
import type { SheetRow } from '../../../platform/sheets/sheet';
import type { Meaning } from '../mapping';

/** What every reader yields: one record, under the names that its file uses. */
export interface Entry extends Pick<SheetRow, 'behind' | 'unsaved'> {
  /** A sheet's row, a Markdown line, or else the record's number. */
  row: number;
  names: readonly string[];
  /** By the position of `names`. */
  meanings: readonly (Meaning | undefined)[];
  values: readonly (string | string[] | undefined)[];
  /** The headings or folders above it, outermost first. */
  groups?: readonly string[];
  /** The name of its whole list, which serves as a category when nothing else does. */
  listName?: string;
  warning?: Localized;
  fault?: Localized;
  /** How much of its file has been read, from 0 to 1. */
  progress: number;
}

/** One file of records. */
export interface List {
  /** Its path, inside a folder or zip. */
  file: string | null;
  /** A `table` is made for importing, so it must be right. The others hold more than apps, and the rest is skipped. */
  kind: 'table' | 'data' | 'links';
  /** False where ops must still say which fields are the title and the link. */
  holdsApps: boolean;
  caveat?: Localized;
  /** Starts from the top at each call. */
  entries(): AsyncIterable<Entry> | Iterable<Entry>;
}

export const isWebAddress = (value: unknown): value is string =>
  typeof value === 'string' && /^https?:\/\/\S+$/i.test(value.trim());

export const hasColumn = ({ meanings }: Pick<Entry, 'meanings'>, column: ImportColumn): boolean =>
  meanings.some((meaning) => meaning?.column === column);

export const namesAnApp = (entry: Pick<Entry, 'meanings'>): boolean =>
  hasColumn(entry, 'id') || (hasColumn(entry, 'title') && hasColumn(entry, 'link'));

/** Sets each entry's progress by its place. */
export const listOf = (
  kind: List['kind'],
  entries: readonly Omit<Entry, 'progress'>[],
): Omit<List, 'file'> => ({
  kind,
  holdsApps: entries.some(namesAnApp),
  *entries() {
    for (const [index, entry] of entries.entries())
      yield { ...entry, progress: (index + 1) / entries.length };
  },
});
