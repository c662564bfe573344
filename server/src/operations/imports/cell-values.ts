import { linkKindNames, type Pair, platformNames, platforms, pricingNames } from '@plaza/shared-api';
import { compatibilityForm } from '../../platform/compatibility-form';
import type { AppFields } from '../../platform/database/tables';
import { splitList } from '../../platform/sheets/cells';
import { type Column, sheetColumns } from './columns';
import { keyOf } from './header';

// What is not plainly a value of its column stays text, for the schema to refuse.

type Reader = (cell: string) => unknown;

const YES = /^(true|yes|y|1|on|是|真|显示|启用|√|✓)$/;
const NO = /^(false|no|n|0|off|否|假|隐藏|停用|×)$/;

/** `1,000` and `1.000` are not plain. */
function toNumber(cell: string): number | string | undefined {
  const text = compatibilityForm(cell).replace('−', '-');
  // A spreadsheet rounds 123456 to 1.23E+05, so that form counts only where it shows every digit.
  const [isScientific, decimals = '', exponent] = /^[+-]?\d(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (isScientific && decimals.length >= Number(exponent)) return Number(text);
  return /^[+-]?\d+([.,]00?)?$/.test(text) ? Number.parseInt(text, 10) : cell || undefined;
}

function toBoolean(cell: string): boolean | string | undefined {
  const text = compatibilityForm(cell).toLowerCase();
  return YES.test(text) || (NO.test(text) ? false : cell || undefined);
}

/** Only with the year first: `3/4/2025` is March to some and April to others. */
function toDay(cell: string): string | undefined {
  const [, year, ...rest] = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(compatibilityForm(cell)) ?? [];
  return year ? [year, ...rest.map((part) => part.padStart(2, '0'))].join('-') : cell || undefined;
}

/** Takes a fixed value by its own name, or by the name that people see in either language. */
function oneOf(names: Record<string, Pair>): (written: string) => string {
  const values = new Map(
    Object.entries(names).flatMap(([value, pair]) => [value, ...pair].map((name) => [keyOf(name), value])),
  );
  return (written) => values.get(keyOf(written)) ?? written;
}

const toPlatform = oneOf(platformNames);
const toPricing = oneOf(pricingNames);
const toLinkKind = oneOf(linkKindNames);

/** A link is its kind, perhaps a platform, and its address: `download android https://example.com/a.apk`. */
export const writeLink = ({ kind, platform, url }: AppFields['links'][number]): string =>
  [kind, platform, url].filter(Boolean).join(' ');

function toLink(written: string): object {
  const [kind = '', ...rest] = written.split(/\s+/);
  const url = rest.pop();
  return { kind: toLinkKind(kind), url, platform: rest.length > 0 ? toPlatform(rest.join(' ')) : undefined };
}

/** A column's blank value shows what its cells hold. */
function readerFor(blank: unknown): Reader | undefined {
  if (Array.isArray(blank)) return splitList;
  return typeof blank === 'number' ? toNumber : typeof blank === 'boolean' ? toBoolean : undefined;
}

const readers: Partial<Record<Column, Reader>> = {
  ...Object.fromEntries(sheetColumns.map(({ column, blank }) => [column, readerFor(blank)])),
  platforms: (cell) => splitList(cell).map(toPlatform),
  pricing: (cell) => toPricing(cell) || null,
  links: (cell) => splitList(cell).map(toLink),
  releasedAt: toDay,
};

/** Undefined leaves the field as it is. */
export const readCell = (column: Column, cell: string): unknown => (readers[column] ?? String)(cell);

/** A value that fits no platform, such as "Docker", becomes a tag. */
export function setAsideUnknownPlatforms(row: { platforms?: string[]; tags?: string[] }): object {
  const isKnown = (value: string): boolean => platforms.some((platform) => platform === value);
  const unknown = row.platforms?.filter((value) => !isKnown(value)) ?? [];
  if (unknown.length === 0) return row;
  return { ...row, platforms: row.platforms?.filter(isKnown), tags: [...(row.tags ?? []), ...unknown] };
}
