import { allOf, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import type { StoredApp } from '../../platform/database/tables';

/** The app that the one with this id was merged into. */
export async function findSurvivorId(db: Reader, formerId: number): Promise<number | undefined> {
  const merged = db.selectFrom('mergedApps').select('appId').where('formerId', '=', formerId);
  return (await merged.executeTakeFirst())?.appId;
}

const TITLES_AT_ONCE = 1024;

/** The apps with exactly these titles that were merged away, each with the id of the app that it became. */
export async function findMergedAway(
  db: Reader,
  titles: readonly string[],
): Promise<{ title: string; link: string; appId: number }[]> {
  const merged: { title: string; link: string; appId: number }[] = [];
  for (let start = 0; start < titles.length; start += TITLES_AT_ONCE) {
    const rows = await db
      .selectFrom('mergedApps')
      .select(['title', 'link', 'appId'])
      .where(allOf(isIn('title', titles.slice(start, start + TITLES_AT_ONCE))))
      .$narrowType<{ title: string; link: string }>()
      .execute();
    merged.push(...rows);
  }
  return merged;
}

/** Whatever led to `merged` leads straight to the survivor too, so there is never a chain to follow. */
export async function redirectApp(tx: Writer, merged: StoredApp, appId: number): Promise<void> {
  const { id: formerId, title, link } = merged;
  const publisherId = merged.isSelfListed ? merged.publisherId : null;
  await tx.updateTable('mergedApps').set({ appId }).where('appId', '=', formerId).execute();
  await tx
    .insertInto('mergedApps')
    .values({ formerId, appId, publisherId, title, link, createdAt: tx.now })
    .execute();
}

export async function forgetMergedAppsOf(tx: Writer, publisherId: number): Promise<void> {
  await tx
    .updateTable('mergedApps')
    .set({ publisherId: null, title: null, link: null })
    .where('publisherId', '=', publisherId)
    .execute();
}
