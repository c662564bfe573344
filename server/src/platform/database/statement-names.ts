/** Bounded by the shapes of the prepared queries in the source. */
const names = new Map<string, string>();

/** Marks a statement as one that runs often, so that PostgreSQL keeps it parsed and planned. */
export function nameStatement(text: string): void {
  if (!names.has(text)) names.set(text, `plaza${names.size}`);
}

export const nameOf = (text: string): string | undefined => names.get(text);
