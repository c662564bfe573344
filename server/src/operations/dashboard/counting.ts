import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { ParsedInput } from '@plaza/shared-api';
import { addBannerCounts, findLiveBanner } from '../../catalogue/banners/queries';
import { findPublicTarget, searchIndexes } from '../../catalogue/page-queries';
import type { UserCaller } from '../../platform/caller';
import { readHighestId } from '../../platform/database/paging';
import type { Metric } from '../../platform/database/tables';
import { type Tally, tallyOf } from '../../platform/database/tallies';
import { nameKey } from '../../platform/name-key';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { dayOf, lastDays } from '../../platform/time';
import { findsAnything } from '../../services/search/forgiving/forgive';
import { figureTally, SITE } from '../../services/tallies/queries';
import { addSearches, ageAppFigures, deleteSearchesBefore, raisePopularity } from './queries';

export const PUBLISHER_DAYS = 30;
const POPULAR_DAYS = 7;
const SEARCH_DAYS = 90;
const APPS_PER_TRANSACTION = 1000;

export async function countVisit(
  { database }: Site,
  { targetType, targetId, kind }: ParsedInput<'countVisit'>,
  viewer: UserCaller | null = null,
): Promise<null> {
  const db = database.reader;
  if (targetType === 'banner') {
    const { id } = found(await findLiveBanner(db, targetId));
    return database.tally([
      tallyOf(addBannerCounts, { id, column: kind === 'view' ? 'viewCount' : 'clickCount' }),
    ]);
  }
  const { publisherId } = found(await findPublicTarget(db, { targetType, targetId }));
  if (publisherId && publisherId === viewer?.publisherId) return null;
  const one = (metric: Metric, subjectId: number): Tally => figureTally(db, { metric, subjectId, amount: 1 });
  return database.tally([
    ...(kind === 'view' ? [one('site.visit', SITE)] : []),
    ...(publisherId ? [one(`publisher.${kind}`, publisherId)] : []),
    ...(targetType === 'app'
      ? [one(`app.${kind}`, targetId), tallyOf(raisePopularity, { id: targetId })]
      : []),
  ]);
}

export async function countSearch(site: Site, keyword: string): Promise<null> {
  const db = site.database.reader;
  const foundNothing = !(await findsAnything(site.database, searchIndexes, keyword));
  const day = dayOf(db.now, db.timeZone);
  return site.database.tally([tallyOf(addSearches, { day, keyword: nameKey(keyword), foundNothing })]);
}

/** In short transactions, so that other writes get their turn. */
export async function forgetOldFigures({ database }: Site): Promise<void> {
  const [firstPopularDay = ''] = lastDays(database.reader, POPULAR_DAYS);
  const [firstKeptDay = ''] = lastDays(database.reader, PUBLISHER_DAYS);
  const highestId = await readHighestId(database.reader, 'apps');
  for (let id = 0; id < highestId; id += APPS_PER_TRANSACTION) {
    await database.write((tx) =>
      ageAppFigures(tx, id, id + APPS_PER_TRANSACTION, { firstPopularDay, firstKeptDay }),
    );
    await yieldTurn();
  }
  await database.write((tx) => deleteSearchesBefore(tx, lastDays(tx, SEARCH_DAYS)[0] ?? ''));
}
