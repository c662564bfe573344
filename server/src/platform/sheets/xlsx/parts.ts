import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { SheetFault } from '../sheet';

const MAX_UNPACKED_MEGABYTES = 400;
// A small file can unpack to millions of any element, so each thing that is kept has a bound.
export const MAX_TEXT_LENGTH = 1_000_000;
export const MAX_KEPT = 1_000_000;
const MAX_DEPTH = 100;

type Attributes = Record<string, string | undefined>;
export interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** `text` is what the element held directly. */
  close?(tag: string, text: string): void;
}
/** Parses one part of the archive, and yields its progress after each piece. */
export type Walk = (name: string, visitor: Visitor) => AsyncGenerator<number>;

export const damaged = (): SheetFault =>
  new SheetFault({
    'zh-CN': 'xlsx 文件已损坏，或不是电子表格。请重新另存。',
    en: 'The xlsx file is damaged, or is not a spreadsheet. Save it again.',
  });
const withoutPrefix = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
export const unescapeText = (text: string): string =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

function createWalk(zip: ZipFile, entries: ReadonlyMap<string, Entry>): Walk {
  return async function* (name, { open, close }) {
    const entry = entries.get(name);
    if (!entry) return;
    const parser = new SaxesParser({ position: false, xmlns: false } as const);
    let text = '';
    let sinceLastTag = 0;
    let depth = 0;
    const collect = (piece: string): void => {
      text += piece;
    };
    parser.on('text', collect);
    parser.on('cdata', collect);
    parser.on('opentag', (tag) => {
      text = '';
      sinceLastTag = 0;
      if (++depth > MAX_DEPTH) throw damaged();
      open?.(withoutPrefix(tag.name), tag.attributes);
    });
    parser.on('closetag', (tag) => {
      depth--;
      close?.(withoutPrefix(tag.name), text);
    });

    const decoder = new TextDecoder();
    let read = 0;
    try {
      // yauzl fails the stream as soon as it outgrows its declared size.
      for await (const piece of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        read += piece.length;
        sinceLastTag += piece.length;
        if (sinceLastTag > MAX_TEXT_LENGTH) throw damaged();
        parser.write(decoder.decode(piece, { stream: true }));
        yield read / entry.uncompressedSize;
      }
      parser.close();
    } catch {
      throw damaged();
    }
  };
}

export async function walkWhole(walk: Walk, name: string, visitor: Visitor): Promise<void> {
  for await (const _progress of walk(name, visitor));
}

export async function openArchive(bytes: Buffer): Promise<Walk> {
  const entries = new Map<string, Entry>();
  const zip = await fromBufferPromise(bytes).catch(() => Promise.reject(damaged()));
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  } catch {
    throw damaged();
  }
  const unpacked = [...entries].reduce(
    (sum, [name, entry]) => sum + (/\.(xml|rels)$/.test(name) ? entry.uncompressedSize : 0),
    0,
  );
  if (unpacked > MAX_UNPACKED_MEGABYTES * 1024 * 1024) {
    throw new SheetFault({
      'zh-CN': `xlsx 文件解压后超过 ${MAX_UNPACKED_MEGABYTES} MB，请拆分。`,
      en: `The xlsx file unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB. Split it.`,
    });
  }
  return createWalk(zip, new Map([...entries].filter(([name]) => /\.(xml|rels)$/.test(name))));
}

/** The `r:id` of an element, under whatever prefix. */
export const relationIdOf = (attributes: Attributes): string =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';

/** What a part refers to, by id and by kind: other parts by their path, and links by their address. */
export async function readRelations(walk: Walk, part: string): Promise<Map<string, string>> {
  const relations = new Map<string, string>();
  const { dir, base } = posix.parse(part);
  await walkWhole(walk, posix.join(dir, '_rels', `${base}.rels`), {
    open(_, { Id = '', Type = '', Target, TargetMode }) {
      if (!Target) return;
      const target = TargetMode === 'External' ? Target : posix.resolve('/', dir, Target).slice(1);
      relations.set(Id, target).set(`kind:${posix.basename(Type)}`, target);
      if (relations.size > MAX_KEPT) throw damaged();
    },
  });
  return relations;
}
