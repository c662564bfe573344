import { shapeOf } from '@plaza/shared-api';

export const contentTypes = {
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
  ico: 'image/x-icon',
} as const;

/** Also the extension of a stored file. */
export type StoredFormat = keyof typeof contentTypes;
export type SniffedFormat = StoredFormat | 'avif' | 'heic' | 'svg';

/** Matched against the first bytes read as Latin-1. AVIF comes before HEIC, whose generic brands it shares. */
const signatures: [SniffedFormat, RegExp][] = [
  ['jpg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG\r\n/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['avif', /^.{4}ftyp(.{4}){0,8}avi[fs]/s],
  ['heic', /^.{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s],
  ['svg', /<svg[\s>]/i],
];

const ICO_SIGNATURE = Buffer.from([0, 0, 1, 0]);

/** Decided before sharp sees the file, so that its other decoders (TIFF and more) are never reached. */
export function sniffFormat(bytes: Buffer): SniffedFormat | undefined {
  if (bytes.subarray(0, 4).equals(ICO_SIGNATURE)) return 'ico';
  const head = bytes.toString('latin1', 0, 4096);
  return signatures.find(([, signature]) => signature.test(head))?.[0];
}

export function formatOfKey(key: string): StoredFormat | undefined {
  const extension = /^[0-9a-f]{32}(?:-\d{1,8}x\d{1,8})?\.(\w+)$/.exec(key)?.[1] ?? '';
  return Object.hasOwn(contentTypes, extension) ? (extension as StoredFormat) : undefined;
}

export function contentTypeOf(key: string): string | undefined {
  const format = formatOfKey(key);
  return format && contentTypes[format];
}

const WEBP_MAX_SIDE = 16_383;

/** A screenshot is several times smaller as WebP, but a very long one does not fit the format. */
export function shrinksAsWebp(key: string): boolean {
  const shape = shapeOf(key);
  return /\.(png|jpg)$/.test(key) && shape !== undefined && shape.height <= WEBP_MAX_SIDE;
}
