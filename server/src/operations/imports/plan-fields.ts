import { isDeepStrictEqual } from 'node:util';
import { limits, linkKinds } from '@plaza/shared-api';
import { appFieldNames } from '../../catalogue/apps/fields';
import type { AppFields } from '../../platform/database/tables';
import { splitList } from '../../platform/sheets/cells';
import { writeLink } from './cell-values';
import type { RowValues } from './parse-row';
import type { Difference } from './report';

type Fields = Omit<AppFields, 'categoryId'>;

/** A column such as `source` replaces the links of its kind, and leaves the others in their places. */
function mergeLinks(current: AppFields['links'], values: RowValues): AppFields['links'] {
  const kept = (values.links ?? current).filter(({ kind, url }) => values[kind]?.includes(url) ?? true);
  const added = linkKinds.flatMap((kind) =>
    (values[kind] ?? [])
      .filter((url) => !kept.some((link) => link.kind === kind && link.url === url))
      .map((url) => ({ kind, url })),
  );
  return [...kept, ...added].slice(0, limits.factCount);
}

/** The app as the row leaves it. */
export function applyValues(current: Fields, values: RowValues, isExported: boolean): Fields {
  const fields = { ...current };
  for (const [name, value] of Object.entries(values))
    if (name in fields) (fields as Record<string, unknown>)[name] = value;
  fields.links = mergeLinks(current.links, values);
  // Release 0.1.0 exported a lone tag with nothing to keep it whole.
  const [lone, other] = current.tags;
  if (isExported && lone && !other && isDeepStrictEqual(splitList(lone), values.tags))
    fields.tags = current.tags;
  if (values.otherPlatforms?.length)
    fields.tags = [...new Set([...fields.tags, ...values.otherPlatforms])].slice(0, limits.tagCount);
  return fields;
}

function show(value: unknown): string {
  if (!Array.isArray(value)) return String(value ?? '');
  return value.map((item) => (typeof item === 'string' ? item : writeLink(item))).join(' | ');
}

export function differencesOf(before: Fields, after: Fields): Difference[] {
  return (appFieldNames as (keyof Fields)[])
    .filter((column) => !isDeepStrictEqual(before[column], after[column]))
    .map((column) => ({ column, before: show(before[column]), after: show(after[column]) }));
}
