const MEGABYTE = 1024 * 1024;

/** Text limits count what a person sees as one character; see `fitsLength`. */
export const limits = {
  nickname: 30,
  bio: 200,
  name: 80,
  title: 100,
  summary: 500,
  description: 10_000,
  legalPage: 100_000,
  version: 100,
  note: 1000,
  comment: 1000,
  chatMessage: 2000,
  link: 2048,
  tagCount: 100,
  tag: 100,
  /** More links, alternatives and licences: this many of each. */
  factCount: 10,
  footerLinks: 10,
  /** For each user. */
  domains: 20,
  openClaims: 20,
  openSuggestions: 10,
  collectionSize: 100,
  imageCount: 9,
  username: 40,
  passwordMin: 10,
  passwordMax: 200,
  keyword: 100,
  synonymMeanings: 5,
  pageSize: 100,
  jsonBytes: MEGABYTE,
  imageBytes: 20 * MEGABYTE,
  imagePixels: 60_000_000,
  importBytes: 100 * MEGABYTE,
  importRows: 200_000,
  codeResendSeconds: 60,
} as const;

const BYTES_PER_CHARACTER = 16;
/** Keeps the byte cap from refusing a few long emoji sequences in a short field. */
const MIN_BYTE_CAP = 64;
const SEGMENT_WINDOW = 256;

export function fitsLength(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  const byteCap = Math.max(limit * BYTES_PER_CHARACTER, MIN_BYTE_CAP);
  if (text.length > byteCap || new TextEncoder().encode(text).length > byteCap) return false;
  return countCharacters(text) <= limit;
}

/** Counts graphemes in short windows, because `Intl.Segmenter` is quadratic on Node 20. */
export function countCharacters(text: string): number {
  const segmenter = new Intl.Segmenter();
  let count = 0;
  let unfinished = '';
  for (let start = 0; start < text.length; ) {
    const splitsPair = (text.codePointAt(start + SEGMENT_WINDOW - 1) ?? 0) > 0xffff;
    const end = start + SEGMENT_WINDOW + (splitsPair ? 1 : 0);
    const segments = [...segmenter.segment(unfinished + text.slice(start, end))];
    // The last grapheme may continue in the next window. Of an endless one, the end is enough to tell.
    unfinished = [...(segments.pop()?.segment ?? '')].slice(-SEGMENT_WINDOW).join('');
    count += segments.length;
    start = end;
  }
  return unfinished ? count + 1 : count;
}
