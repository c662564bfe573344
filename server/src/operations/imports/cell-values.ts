import {
  type ImportColumn,
  linkKindNames,
  linkKinds,
  type Pair,
  platformNames,
  pricingNames,
} from '@plaza/shared-api';
import { compatibilityForm } from '../../platform/compatibility-form';
import type { AppFields } from '../../platform/database/tables';
import { splitList } from '../../platform/sheets/cells';
import { sheetColumns } from './columns';
import { toDay } from './days';
import { keyOf } from './mapping';

// What is not plainly a value of its column stays text, for the schema to refuse.

type Value = string | string[];
type Reader = (value: Value) => unknown;

const YES = /^(true|yes|y|1|on|是|真|显示|启用|√|✓)$/;
const NO = /^(false|no|n|0|off|否|假|隐藏|停用|×)$/;

const toText = (value: Value): string => (typeof value === 'string' ? value : value.join(', ')).trim();
const toFirst = (value: Value): string => (typeof value === 'string' ? value : (value[0] ?? '')).trim();
const toList = (value: Value, holds?: 'addresses'): string[] =>
  typeof value === 'string' ? splitList(value, holds) : value.map((item) => item.trim()).filter(Boolean);
const toAddresses = (value: Value): string[] => toList(value, 'addresses');

/** `1,000` and `1.000` are not plain. */
function toNumber(value: Value): number | string | undefined {
  const text = compatibilityForm(toText(value))
    .replace('−', '-')
    .replace(/(?<=\d) (?=\d{3}\b)/g, '');
  // A spreadsheet rounds 123456 to 1.23E+05, so that form counts only where it shows every digit.
  const [isScientific, decimals = '', exponent] = /^[+-]?\d(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (isScientific && decimals.length >= Number(exponent)) return Number(text);
  return /^[+-]?\d+([.,]00?)?$/.test(text) ? Number.parseInt(text, 10) : text || undefined;
}

function toBoolean(value: Value): boolean | string | undefined {
  const text = compatibilityForm(toText(value)).toLowerCase();
  return YES.test(text) || (NO.test(text) ? false : text || undefined);
}

/** Takes a fixed value by its own name, by the name that people see in either language, or by a common other one. */
function oneOf<Name extends string>(
  names: Record<Name, Pair>,
  others: Partial<Record<Name, string>> = {},
): (written: string) => string {
  const values = new Map(
    (Object.keys(names) as Name[]).flatMap((value) =>
      [value, ...names[value], ...(others[value]?.split(' ') ?? [])].map(
        (name) => [keyOf(name), value] as const,
      ),
    ),
  );
  return (written) => values.get(keyOf(written)) ?? written;
}

const toPlatform = oneOf(platformNames, {
  web: 'online browser webApp 网页版 在线',
  ios: 'iPhone iPad iPadOS 苹果',
  android: '安卓',
  windows: 'win',
  macos: 'mac osx macOSX',
  'mini-program': '微信小程序',
  extension: '浏览器插件',
  'self-hosted': '自部署',
});
const toPricing = oneOf(pricingNames, { freemium: '免费增值', paid: '收费' });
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
function readerFor(blank: unknown): Reader {
  if (Array.isArray(blank)) return toList;
  return typeof blank === 'number' ? toNumber : typeof blank === 'boolean' ? toBoolean : toText;
}

const readers: Partial<Record<ImportColumn, Reader>> = {
  ...Object.fromEntries(sheetColumns.map(({ column, blank }) => [column, readerFor(blank)])),
  ...Object.fromEntries(linkKinds.map((kind) => [kind, toAddresses])),
  link: toFirst,
  imageUrl: toFirst,
  category: (value) => toFirst(value) || undefined,
  screenshots: toAddresses,
  platforms: (value) => toList(value).map(toPlatform),
  pricing: (value) => toPricing(toText(value)) || null,
  // A mark such as ⊘ before a licence is the list's own legend.
  licenses: (value) => toList(value).map((name) => name.replace(/^\p{S}\s+/u, '')),
  links: (value) => toAddresses(value).map(toLink),
  releasedAt: (value) => toDay(toText(value)),
};

/** Undefined leaves the field as it is. */
export const readValue = (column: ImportColumn, value: Value): unknown => (readers[column] ?? toText)(value);
