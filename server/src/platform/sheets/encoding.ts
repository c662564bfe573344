import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { both } from '../in-both-languages';
import { SheetFault } from './sheet';

const ACCEPTED = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'gb18030',
  'big5hkscs',
  'cp1252',
];
const LEAD_BYTES = 200;
const CHUNK_BYTES = 64 * 1024;

export interface Text {
  /** Western European, which any bytes can pass for. */
  isGuessed: boolean;
  /** Starts from the top at each call. */
  chunks(): Generator<{ text: string; progress: number }>;
}

export function decode(bytes: Buffer): Text {
  // The library judges by the start of what it is given, and plain ASCII tells it nothing.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LEAD_BYTES) & ~1;
  const { encoding } = chardet.detect(bytes.subarray(start), {
    includeEncodings: ACCEPTED,
    compatNames: false,
  });
  const isGuessed = encoding === 'cp1252';
  // No Western word has four accents in a row.
  const damage = isGuessed ? /\P{ASCII}{4}/u : isUtf8(bytes) ? undefined : /\uFFFD/;
  return {
    isGuessed,
    *chunks() {
      const decoder = iconv.getDecoder((encoding ?? 'utf-8').replace('-sig', ''));
      for (let end = CHUNK_BYTES; end < bytes.length + CHUNK_BYTES; end += CHUNK_BYTES) {
        const last = end >= bytes.length;
        const text = decoder.write(bytes.subarray(end - CHUNK_BYTES, end)) + ((last && decoder.end()) || '');
        if (damage?.test(text))
          throw new SheetFault(
            both(
              '无法识别文件的字符编码，或文件中有损坏的字符。请另存为 UTF-8 或 xlsx。',
              'The text encoding is not recognised, or the file has damaged characters. Save it as UTF-8 or xlsx.',
            ),
          );
        yield { text, progress: last ? 1 : end / bytes.length };
      }
    },
  };
}

export const wholeText = ({ chunks }: Text): string => Array.from(chunks(), ({ text }) => text).join('');
