import { randomBytes } from 'node:crypto';
import { type Localized, type Result, UPLOAD_PATH } from '@plaza/shared-api';
import type { Caller } from '../../platform/caller';
import type { Reader } from '../../platform/database/database';
import { fieldRefusal, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../audit/audit';
import { contentTypeOf, type StoredFormat, sniffFormat } from './formats';
import { cleanIco } from './ico';
import { drawSvg, type Picture, render } from './pipeline';
import { insertUpload, sumUploadsOf } from './queries';

const STORED_QUALITY = 92;

const reasons = {
  heic: {
    'zh-CN': '不支持 HEIC 图片。请先导出为 JPEG；iPhone 可在“设置 › 相机 › 格式”中选择“兼容性最佳”。',
    en: 'HEIC images are not supported. Export it as JPEG first; on an iPhone, choose Settings › Camera › Formats › Most Compatible.',
  },
  svg: {
    'zh-CN': '不支持 SVG 图片，请先导出为 PNG。',
    en: 'SVG images are not accepted. Export it as PNG first.',
  },
  unknown: {
    'zh-CN': '这不是图片文件。请上传 JPEG、PNG、WebP、GIF、AVIF 或 ICO 图片。',
    en: 'This file is not an image. Upload a JPEG, PNG, WebP, GIF, AVIF or ICO file.',
  },
  damaged: {
    'zh-CN': '图片已损坏或不完整，无法读取。',
    en: 'The image is damaged or incomplete, so it cannot be read.',
  },
} satisfies Record<string, Localized>;

export type CleanImage = Picture & { key: string };

/** Makes a file fit to store, and names it. An SVG can be slow to draw, so only staff and imports may give one. */
export async function cleanImage(bytes: Buffer, { mayBeSvg }: { mayBeSvg: boolean }): Promise<CleanImage> {
  const sniffed = sniffFormat(bytes) ?? 'unknown';
  if (sniffed === 'heic' || sniffed === 'unknown' || (sniffed === 'svg' && !mayBeSvg))
    throw fieldRefusal('UNSUPPORTED_TYPE', 'file', reasons[sniffed]);
  // AVIF takes seconds to encode, and every resized copy would pay that again.
  const format: StoredFormat = sniffed === 'avif' ? 'webp' : sniffed === 'svg' ? 'png' : sniffed;
  const convert = (): Promise<Picture> => {
    if (format === 'ico') return cleanIco(bytes);
    return sniffed === 'svg' ? drawSvg(bytes) : render(bytes, { format, quality: STORED_QUALITY });
  };
  try {
    const picture = await convert();
    return {
      ...picture,
      key: `${randomBytes(16).toString('hex')}-${picture.width}x${picture.height}.${format}`,
    };
  } catch (error) {
    throw error instanceof Refusal ? error : fieldRefusal('UNSUPPORTED_TYPE', 'file', reasons.damaged);
  }
}

async function checkAllowance(
  db: Reader,
  userId: number | null,
  size: number,
  megabytes: number,
): Promise<void> {
  if (userId === null || (await sumUploadsOf(db, userId)) + size <= megabytes * 1024 * 1024) return;
  throw fieldRefusal('TOO_LARGE', 'file', {
    'zh-CN': `你的图片已用满 ${megabytes} MB 空间。请删除一些带图片的内容；不再使用的图片会在一天内释放空间。`,
    en: `Your images fill your ${megabytes} MB of storage. Delete something that has images; unused images free their space within a day.`,
  });
}

/** With no caller, the site itself stores it. */
export async function upload(site: Site, caller: Caller | null, file: Buffer): Promise<Result<'uploadFile'>> {
  const { database, storage, settings } = site;
  const userId = caller?.kind === 'user' ? caller.userId : null;
  const { bytes, key, width, height } = await cleanImage(file, { mayBeSvg: userId === null });
  const url = UPLOAD_PATH + key;
  // The row comes first: clean-up can find a row without a file, but not a file without a row.
  const { id } = await database.write(
    async (tx) => {
      await checkAllowance(tx, userId, bytes.length, settings.userStorageMegabytes);
      return insertUpload(tx, { key, userId, size: bytes.length });
    },
    { isPreliminary: true },
  );
  await storage.put(key, bytes, contentTypeOf(key));
  try {
    return await database.write(async (tx) => {
      if (caller?.kind === 'staff')
        await audit(tx, caller, { action: 'upload.create', targetId: id, after: { url } });
      return { url, width, height };
    });
  } catch (error) {
    // The account may have been deleted meanwhile, and the row with it.
    if (error instanceof Refusal) await storage.remove(key);
    throw error;
  }
}
