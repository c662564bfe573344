import type { ParsedInput } from '@plaza/shared-api';
import type { StaffCaller } from '../../platform/caller';
import type { Writer } from '../../platform/database/database';
import { checkVersion, found, invalid } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit, difference, snapshot } from '../../services/audit/audit';
import { attachImages } from '../../services/files/attach';
import { type Banner, deleteBannerRow, findBanner, insertBanner, updateBannerRow } from './queries';

const auditedFields = [
  'title',
  'titleZh',
  'titleEn',
  'imageUrl',
  'imageUrlZh',
  'imageUrlEn',
  'link',
  'qrCodeImageUrl',
  'startsAt',
  'endsAt',
  'displayOrder',
  'isActive',
] as const;

async function checkWritten(tx: Writer, caller: StaffCaller, id: number): Promise<Banner> {
  const banner = found(await findBanner(tx, id));
  const { startsAt, endsAt, imageUrl, imageUrlZh, imageUrlEn, qrCodeImageUrl } = banner;
  if (startsAt && endsAt && endsAt <= startsAt)
    throw invalid('endsAt', {
      'zh-CN': '结束时间必须晚于开始时间。',
      en: 'The end must be after the start.',
    });
  await attachImages(tx, { bannerId: id }, { imageUrl, imageUrlZh, imageUrlEn, qrCodeImageUrl }, { caller });
  return banner;
}

export function createBanner(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'createBanner'>,
): Promise<Banner> {
  return site.database.write(async (tx) => {
    const banner = await checkWritten(tx, caller, await insertBanner(tx, input));
    await audit(tx, caller, {
      action: 'banner.create',
      targetId: banner.id,
      after: snapshot(banner, auditedFields),
    });
    return banner;
  });
}

export function updateBanner(
  site: Site,
  caller: StaffCaller,
  { id, version, ...changes }: ParsedInput<'updateBanner'>,
): Promise<Banner> {
  return site.database.write(async (tx) => {
    const current = found(await findBanner(tx, id));
    await updateBannerRow(tx, id, changes);
    const banner = await checkWritten(tx, caller, id);
    checkVersion(version, current.version);
    await audit(tx, caller, {
      action: 'banner.update',
      targetId: id,
      ...difference(current, banner, auditedFields),
    });
    return banner;
  });
}

export function deleteBanner(site: Site, caller: StaffCaller, id: number): Promise<Banner> {
  return site.database.write(async (tx) => {
    const banner = found(await findBanner(tx, id));
    await deleteBannerRow(tx, id);
    await audit(tx, caller, {
      action: 'banner.delete',
      targetId: id,
      before: snapshot(banner, auditedFields),
    });
    return banner;
  });
}
