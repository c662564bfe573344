import type { Fault } from '@plaza/shared-api';
import { fieldsHolding, imagesOf } from '../../../catalogue/apps/fields';
import type { App } from '../../../catalogue/apps/shapes';
import { updateApps } from '../../../catalogue/apps/write-queries';
import type { Writer } from '../../../platform/database/database';
import type { AppFields } from '../../../platform/database/tables';
import { faultOf } from '../../../platform/fetching/fault';
import type { Site } from '../../../platform/site';
import { attachImages } from '../../../services/files/attach';
import { findWatchedWords } from '../../../services/watched-words/screening';
import type { Visitor } from '../jobs/visitor';
import { copyImage } from './copy-image';
import { fetchDetails } from './read-link';

const isAddress = (text: string): boolean => /^https?:\/\//.test(text);

type Gap = 'title' | 'summary' | 'imageUrl';

/** Every app has a title, but a bookmark's may be only its address. */
function gapsOf({ title, summary, summaryZh, summaryEn, imageUrl }: App): Gap[] {
  const isMissing = {
    title: isAddress(title),
    summary: !(summary ?? summaryZh ?? summaryEn),
    imageUrl: !imageUrl,
  };
  return (Object.keys(isMissing) as Gap[]).filter((gap) => isMissing[gap]);
}

async function amend(site: Site, tx: Writer, app: App, changes: Partial<AppFields>): Promise<void> {
  const amended = { ...app, ...changes };
  await attachImages(tx, { appId: app.id }, fieldsHolding(amended, 'images'), {
    caller: null,
    held: imagesOf(app),
  });
  await updateApps(tx, [amended]);
  await site.moderation.outdateOpenCases(tx, { targetType: 'app', targetId: app.id });
}

export const fillingIn: Visitor = (site) => async (seen) => {
  const gaps = gapsOf(seen);
  if (gaps.length === 0) return async () => ({});
  const details = await fetchDetails(site, { link: seen.link, withIcon: gaps.includes('imageUrl') });
  return async (tx, app) => {
    if (app.link !== seen.link || gapsOf(app).length === 0) return {};
    const changes: Partial<AppFields> = {};
    for (const gap of gapsOf(app)) {
      const value = details[gap];
      // Nobody reads this text before it is public.
      if (value && (gap === 'imageUrl' || (await findWatchedWords(tx, { value })).length === 0))
        changes[gap] = value;
    }
    if (Object.keys(changes).length === 0) return { fault: { cause: 'nothingFound', status: null } };
    await amend(site, tx, app, changes);
    return { isChanged: true };
  };
};

export const copyingImages: Visitor = (site) => async (seen) => {
  const copies = new Map<string, string>();
  let fault: Fault | undefined;
  for (const address of new Set(imagesOf(seen).filter(isAddress))) {
    const copy = await copyImage(site, address).catch(faultOf);
    if (typeof copy === 'string') copies.set(address, copy);
    else fault = copy;
  }
  return async (tx, app) => {
    const isChanged = imagesOf(app).some((address) => copies.has(address));
    const own = (address: string): string => copies.get(address) ?? address;
    if (isChanged)
      await amend(site, tx, app, {
        imageUrl: app.imageUrl && own(app.imageUrl),
        screenshots: app.screenshots.map(own),
      });
    return { isChanged, fault };
  };
};
