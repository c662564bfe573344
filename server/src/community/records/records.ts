import type { ParsedInput, Result } from '@plaza/shared-api';
import { findUser } from '../../accounts/users/queries';
import { findPublicTarget } from '../../catalogue/page-queries';
import type { Reader } from '../../platform/database/database';
import { found, invalid, notFound } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { listFollows } from '../follows/queries';
import {
  deleteRecord,
  deleteRecords,
  findRecord,
  insertRecord,
  listRecords,
  type RecordFilter,
  type UserRecord,
} from './queries';

export const footprintTypes = ['appFootprint', 'contentFootprint'] as const;
const LATEST_COUNT = 6;

export async function readLatest(
  db: Reader,
  filter: RecordFilter,
): Promise<{ data: UserRecord[]; total: number }> {
  return listRecords(db, filter, { page: 1, pageSize: LATEST_COUNT });
}

export async function addRecord(
  site: Site,
  userId: number,
  input: ParsedInput<'addRecord'>,
): Promise<UserRecord | null> {
  const { recordType, targetType, targetId } = input;
  const isFootprint = recordType !== 'like' && recordType !== 'favorite';
  if (isFootprint && recordType !== `${targetType}Footprint`) {
    throw invalid('recordType', {
      'zh-CN': `此对象的足迹类型是 ${targetType}Footprint。`,
      en: `A footprint on this target is a ${targetType}Footprint.`,
    });
  }
  const key = { userId, recordType, targetId };
  return site.database.write(
    async (tx) => {
      found(await findPublicTarget(tx, input));
      if (isFootprint) {
        if (found(await findUser(tx, userId)).isFootprintPaused) return null;
        // A new row has the highest id, which puts a revisit on top.
        await deleteRecord(tx, key, targetType);
      }
      await insertRecord(tx, key, targetType);
      return found(await findRecord(tx, key, targetType));
    },
    { isBrief: true },
  );
}

export async function readOverview(
  db: Reader,
  userId: number,
): Promise<Result<'getLatestRecords'> & Result<'getUserStats'>> {
  const [likes, favorites, footprints, follows] = await Promise.all([
    readLatest(db, { userId, recordTypes: ['like'] }),
    readLatest(db, { userId, recordTypes: ['favorite'] }),
    readLatest(db, { userId, recordTypes: footprintTypes }),
    listFollows(db, userId, { page: 1, pageSize: 1 }),
  ]);
  return {
    likes: likes.data,
    favorites: favorites.data,
    footprints: footprints.data,
    likeCount: likes.total,
    favoriteCount: favorites.total,
    footprintCount: footprints.total,
    followCount: follows.total,
  };
}

export async function clearRecords(site: Site, filter: RecordFilter): Promise<{ count: number }> {
  return { count: await site.database.write((tx) => deleteRecords(tx, filter)) };
}

export function removeRecord(site: Site, userId: number, id: number): Promise<null> {
  return site.database.write(async (tx) => {
    if ((await deleteRecords(tx, { userId, id })) === 0) throw notFound();
    return null;
  });
}
