import { type Fields, isSameValue } from '../providers/changed-fields';

const isGroup = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An edit count is not typed, though a release's `version` is. A password must never be stored. */
const isKept = (name: string, value: unknown): boolean =>
  !(name === 'version' && typeof value === 'number') && !/password/i.test(name);

/** What a draft holds: the value of each changed input, under its path, such as `privacyPolicy.en`. */
export function draftChanges(values: Fields, first: Fields = {}): Fields {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const before = first[name];
      if (!isKept(name, value) || isSameValue(value, before)) return [];
      if (!isGroup(value)) return [[name, value ?? null]];
      const inner = draftChanges(value, isGroup(before) ? before : {});
      return Object.entries(inner).map(([path, change]) => [`${name}.${path}`, change]);
    }),
  );
}
