/** The link as written, with `https://` added to a bare host; null unless it is a plain http(s) address. */
export function normalizeLink(written: string): string | null {
  const text = written.trim();
  const hasScheme = /^[a-z][a-z\d+-]*:(?!\d+(\/|$))/i.test(text);
  const link = hasScheme ? text : `https://${text}`;
  if (!/^https?:\/\/[^\s/\\]\S*$/i.test(link)) return null;
  try {
    const url = new URL(link);
    // `https://bank.example@evil.example` reads as one host and opens another.
    if (url.username || url.password) return null;
    return hasScheme || /[^.]\.[^.]/.test(url.hostname) ? link : null;
  } catch {
    return null;
  }
}

/** Browsers read `//host` and `/\host` as another site. */
export function isInAppPath(link: string): boolean {
  return /^\/(?![/\\])\S*$/.test(link);
}
