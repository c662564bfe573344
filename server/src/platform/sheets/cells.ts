export type Cell = string | number | boolean | Date | null;

/** Spreadsheets run a CSV cell that starts with one of these, in either width. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** Text that already starts with the guard gets another, so that `unguard` is an exact inverse. */
export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** What people part a list with, where it has no bar. */
const LOOSE_SEPARATOR = /[｜,，、;；\n]/;
/** An address may hold a comma or a semicolon. */
const ADDRESS_SEPARATOR = /[｜，、；\n]|[,;](?=\s|https?:)/;

/** A list in one cell: items are parted by `|`, and `\|` is a bar within an item. A last bar keeps a lone item whole. */
export function joinList(items: readonly string[]): string {
  const joined = items.map((item) => item.replace(/\\(?=[\\|]|$)|\|/g, '\\$&')).join('|');
  return items.length === 1 && LOOSE_SEPARATOR.test(joined) ? `${joined}|` : joined;
}

export function splitList(cell: string, holds: 'words' | 'addresses' = 'words'): string[] {
  const loose = holds === 'words' ? LOOSE_SEPARATOR : ADDRESS_SEPARATOR;
  return (cell.includes('|') ? (cell.match(/(?:\\[\\|]|[^|])+/g) ?? []) : cell.split(loose))
    .map((item) => item.replace(/\\([\\|])/g, '$1').trim())
    .filter(Boolean);
}
