import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { type Localized, limits, UPLOAD_PATH } from '@plaza/shared-api';
import { both } from '../../platform/in-both-languages';
import { Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { removeFiles } from '../../services/files/clean-up';
import { contentTypeOf } from '../../services/files/formats';
import { deleteUploads, insertUpload } from '../../services/files/queries';
import { cleanImage } from '../../services/files/upload';
import type { Member } from './readers/archive';
import type { Stage } from './stage';

/** Stands for a file by its content until it is needed, so that a repeated import decodes nothing. */
const PLACEHOLDER = 'file:';
export const isPlaceholder = (image: string): boolean => image.startsWith(PLACEHOLDER);

type Outcome = { image: string } | { fault: Localized };

/** The images that a folder or zip brings along. */
export interface Images {
  /** Finds a file by its path, else by a unique name, and gives its placeholder. */
  find(name: string, listFile: string | null): Promise<Outcome>;
  /** Gives the address that it will have. Nothing is stored yet. */
  prepare(placeholder: string): Promise<Outcome>;
  /** Stores what was prepared around `write`, and removes it again if that fails. */
  storeFor(write: () => Promise<void>): Promise<void>;
}

const about = (name: string, { 'zh-CN': chinese, en }: Localized): { fault: Localized } => ({
  fault: both(`${name}：${chinese}`, `${name}: ${en}`),
});

const faults = {
  missing: both(
    '找不到这张图片。请把列表和图片放在同一个文件夹或压缩包里。',
    'This image was not found. Put the list and its images in one folder or zip.',
  ),
  ambiguous: both('有多个文件叫这个名字，请写出路径。', 'Several files have this name. Give its path.'),
  tooLarge: both(
    `图片不能超过 ${limits.imageBytes / 1024 / 1024} MB。`,
    `An image may have up to ${limits.imageBytes / 1024 / 1024} MB.`,
  ),
};

const keyOf = (path: string): string =>
  posix.normalize(path.replaceAll('\\', '/')).replace(/^\//, '').normalize('NFC').toLowerCase();

export function createImages(site: Site, members: readonly Member[], stage: Stage): Images {
  const byName = new Map<string, Member[]>();
  for (const member of members) {
    const name = posix.basename(keyOf(member.path));
    byName.set(name, [...(byName.get(name) ?? []), member]);
  }
  const placeholders = new Map<Member, string>();
  const files = new Map<string, Member>();
  const outcomes = new Map<string, Outcome>();
  const prepared: { key: string; size: number; read(): Promise<Buffer> }[] = [];

  function locate(name: string, listFile: string | null): Member[] {
    const path = keyOf(name);
    const named = byName.get(posix.basename(path)) ?? [];
    const besideList = keyOf(posix.join(posix.dirname(listFile ?? ''), path));
    const tests = [
      (own: string): boolean => own === besideList,
      (own: string): boolean => own === path,
      (own: string): boolean => own.endsWith(`/${path}`),
    ];
    return (
      tests
        .map((test) => named.filter((member) => test(keyOf(member.path))))
        .find(({ length }) => length > 0) ?? named
    );
  }

  async function clean(member: Member): Promise<Outcome> {
    try {
      const { key, bytes } = await cleanImage(await member.read(), { mayBeSvg: true });
      prepared.push({ key, size: bytes.length, read: await stage(bytes) });
      return { image: UPLOAD_PATH + key };
    } catch (error) {
      if (error instanceof Refusal) return about(member.path, error.text);
      throw error;
    }
  }

  return {
    async find(name, listFile) {
      const found = locate(name, listFile);
      // Case counts only where files differ in nothing else.
      const exact = found.filter(
        ({ path }) => posix.basename(path) === posix.basename(name.normalize('NFC')),
      );
      const [member, rival] = exact.length > 0 ? exact : found;
      if (!member || rival) return about(name, member ? faults.ambiguous : faults.missing);
      if (member.size > limits.imageBytes) return about(name, faults.tooLarge);
      const image =
        placeholders.get(member) ??
        PLACEHOLDER +
          createHash('sha256')
            .update(await member.read())
            .digest('hex');
      placeholders.set(member, image);
      files.set(image, member);
      return { image };
    },
    async prepare(placeholder) {
      const member = files.get(placeholder);
      const outcome =
        outcomes.get(placeholder) ?? (member ? await clean(member) : about(placeholder, faults.missing));
      outcomes.set(placeholder, outcome);
      return outcome;
    },
    async storeFor(write) {
      if (prepared.length === 0) return write();
      // The rows come first: clean-up can find a row without a file, but not a file without a row.
      await site.database.write(async (tx) => {
        for (const { key, size } of prepared) await insertUpload(tx, { key, size, userId: null });
      });
      try {
        for (const { key, read } of prepared) await site.storage.put(key, await read(), contentTypeOf(key));
        await write();
      } catch (error) {
        const keys = prepared.map(({ key }) => key);
        await removeFiles(site, keys);
        await site.database.write((tx) => deleteUploads(tx, keys));
        throw error;
      }
    },
  };
}
