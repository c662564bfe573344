import { normalizeLink, UPLOAD_PATH } from '@plaza/shared-api';
import type { Caller } from '../platform/caller';
import type { Writer } from '../platform/database/database';
import { fieldRefusal, type Refusal } from '../platform/refusal';
import { findUpload, type ImageHolder, replaceImageUses } from './queries';

interface Permission {
  /** Null for an import from the command line. */
  caller: Caller | null;
  /** Images that the record has already: whoever may edit it may keep them. */
  held?: readonly (string | null | undefined)[];
}

function unusableImage(field: string, isUser: boolean): Refusal {
  return fieldRefusal('INVALID_INPUT', field, {
    'zh-CN': isUser
      ? '请使用你自己上传的图片；未使用的图片一天后会被清除。'
      : '请使用工作人员上传的图片或 https 图片地址。',
    en: isUser
      ? 'Use an image that you uploaded. An unused upload is removed after a day.'
      : 'Use an image that staff uploaded, or an https address.',
  });
}

/**
 * Checks that the caller may use each image, and records the use so that clean-up keeps the file.
 * `fields` must list all of the holder's images.
 */
export async function attachImages(
  tx: Writer,
  holder: ImageHolder,
  fields: Readonly<Record<string, string | null | readonly string[]>>,
  { caller, held = [] }: Permission,
): Promise<void> {
  const userId = caller?.kind === 'user' ? caller.userId : null;
  const uploadIds = new Set<number>();
  for (const [field, value] of Object.entries(fields)) {
    for (const url of [value ?? []].flat()) {
      const upload = url.startsWith(UPLOAD_PATH)
        ? await findUpload(tx, url.slice(UPLOAD_PATH.length))
        : undefined;
      const isOutsideAddress = url.startsWith('https://') && normalizeLink(url) === url;
      const isAllowed = upload ? upload.userId === userId : isOutsideAddress && userId === null;
      if (!isAllowed && !held.includes(url)) throw unusableImage(field, userId !== null);
      if (upload) uploadIds.add(upload.id);
    }
  }
  await replaceImageUses(tx, holder, [...uploadIds]);
}
