import { fields } from '@plaza/shared-api/schemas';

/** Makes text from outside fit a field, as if someone had typed it. Null if nothing usable is left. */
export function fitText(text: string | undefined, limit: number, { multiline = false } = {}): string | null {
  // Twice the limit is enough for any text of that many code points.
  const start = (multiline ? text : text?.replace(/\s+/g, ' '))?.trim().slice(0, 2 * limit + 2) ?? '';
  const characters = [...start.replace(/[^\P{Cc}\t\n]|\p{Cs}/gu, '')];
  const fitted = characters.length > limit ? [...characters.slice(0, limit - 1), '…'] : characters;
  return fields.text(limit, { multiline }).safeParse(fitted.join('')).data ?? null;
}

/** An address as a page wrote it, made whole. Undefined unless it is http(s). */
export function resolveAddress(written: string | undefined, base: string): string | undefined {
  const href = written && URL.canParse(written, base) ? new URL(written, base).href : '';
  return /^https?:/.test(href) ? href : undefined;
}
