export type Fields = Record<string, unknown>;

const asText = (value: unknown): string => JSON.stringify(value ?? null);

export const isSameValue = (one: unknown, other: unknown): boolean => asText(one) === asText(other);

/** How often a record has been saved. A release counts in `revision`, because its `version` is its name. */
export function editCountOf({
  revision,
  version,
}: {
  revision?: unknown;
  version?: unknown;
}): number | undefined {
  return [revision, version].find((count) => typeof count === 'number');
}

export function changedFields(values: Fields, previous: Fields = {}): Fields {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => !isSameValue(value, previous[name])),
  );
}
