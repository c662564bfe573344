import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise } from 'yauzl';
import { both } from '../../../platform/in-both-languages';
import { decode, wholeText } from '../../../platform/sheets/encoding';
import { SheetFault } from '../../../platform/sheets/sheet';

/** A file of a folder or zip. Nothing is unpacked to disk. */
export interface Member {
  /** With `/` between folders. */
  path: string;
  size: number;
  read(): Promise<Buffer>;
}

const MAX_ENTRIES = 20_000;
const MAX_UNPACKED_MEGABYTES = 1000;
const MAX_FOLDER_DEPTH = 20;
const UTF8_FLAG = 0x800;
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];

/** What systems and tools leave in a folder. */
const isClutter = (name: string): boolean => /^(\.|~\$|(__MACOSX|node_modules)$)/.test(name);

const refusals = {
  outside: (path: string) =>
    new SheetFault(
      both(
        `“${path}”指向文件夹或压缩包之外，请删除它。`,
        `“${path}” points outside the folder or zip. Remove it.`,
      ),
    ),
  tooMany: () =>
    new SheetFault(
      both(
        '文件夹或压缩包最多包含 20,000 个文件，请拆分。',
        'A folder or zip may have up to 20,000 entries. Split it.',
      ),
    ),
  tooLarge: () =>
    new SheetFault(
      both(
        `解压后不能超过 ${MAX_UNPACKED_MEGABYTES} MB，请拆分。`,
        `The folder or zip unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB. Split it.`,
      ),
    ),
  tooDeep: () =>
    new SheetFault(
      both(
        `文件夹嵌套不能超过 ${MAX_FOLDER_DEPTH} 层。`,
        `Folders may be nested up to ${MAX_FOLDER_DEPTH} levels deep.`,
      ),
    ),
  damaged: () =>
    new SheetFault(
      both(
        '压缩包或 xlsx 文件已损坏，或设有密码。请重新保存，不要加密。',
        'The zip or xlsx file is damaged, or has a password. Save it again, without a password.',
      ),
    ),
};

function checked(members: Member[]): Member[] {
  if (members.reduce((sum, { size }) => sum + size, 0) > MAX_UNPACKED_MEGABYTES * 1024 * 1024)
    throw refusals.tooLarge();
  if (members.some(({ path }) => path.split('/').length > MAX_FOLDER_DEPTH + 1)) throw refusals.tooDeep();
  return members.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Windows writes names in the encoding of its region, and macOS in UTF-8, and neither says so. */
function namesOf(entries: readonly Entry[]): string[] {
  const isMarked = ({ generalPurposeBitFlag }: Entry): boolean => (generalPurposeBitFlag & UTF8_FLAG) !== 0;
  const unmarked = entries
    .filter((entry) => !isMarked(entry))
    .flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from('\n')]);
  const decoded = wholeText(decode(Buffer.concat(unmarked)))
    .split('\n')
    .values();
  return entries.map((entry) =>
    isMarked(entry) ? entry.fileNameRaw.toString() : (decoded.next().value ?? ''),
  );
}

export async function readZip(bytes: Buffer): Promise<Member[]> {
  const fail = (): Promise<never> => Promise.reject(refusals.damaged());
  const zip = await fromBufferPromise(bytes, { decodeStrings: false }).catch(fail);
  if (zip.entryCount > MAX_ENTRIES) throw refusals.tooMany();
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.eachEntry()) entries.push(entry);
  } catch {
    throw refusals.damaged();
  }
  const names = namesOf(entries);
  const members = entries.flatMap((entry, index): Member[] => {
    const path = (names[index] ?? '').replaceAll('\\', '/').replace(/^\.\//, '').normalize('NFC');
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) throw refusals.outside(path);
    if (!path || path.endsWith('/') || (path.split('/').some(isClutter) && path !== '_rels/.rels')) return [];
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK) throw refusals.outside(path);
    // yauzl fails the stream as soon as it outgrows its declared size.
    return [
      {
        path,
        size: entry.uncompressedSize,
        read: () => zip.openReadStreamPromise(entry).then(buffer).catch(fail),
      },
    ];
  });
  return checked(members);
}

export async function readFolder(folder: string): Promise<Member[]> {
  const root = await realpath(folder);
  const members: Member[] = [];
  let count = 0;
  async function visit(path: string, depth: number): Promise<void> {
    if (depth > MAX_FOLDER_DEPTH) throw refusals.tooDeep();
    for (const entry of await readdir(join(root, path), { withFileTypes: true })) {
      if (isClutter(entry.name)) continue;
      if (++count > MAX_ENTRIES) throw refusals.tooMany();
      const inner = path ? `${path}/${entry.name}` : entry.name;
      const real = await realpath(join(root, inner)).catch(() => Promise.reject(refusals.outside(inner)));
      if (relative(root, real).split(sep)[0] === '..') throw refusals.outside(inner);
      const facts = await stat(real);
      if (entry.isDirectory()) await visit(inner, depth + 1);
      else if (facts.isFile())
        members.push({ path: inner.normalize('NFC'), size: facts.size, read: () => readFile(real) });
    }
  }
  await visit('', 0);
  return checked(members);
}
