import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import {
  allOf,
  anyOf,
  contains,
  containsInAnyLanguage,
  equals,
  isIn,
} from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { mapPage, orderOf, readPage, readScroll } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import { parseQuery } from '../../services/search/query';
import { matchesQuery } from '../../services/search/ranked-queries';
import type { Moderate } from '../../services/visibility/queries';
import { type AppBriefColumns, appBriefOf, selectAppBrief } from '../apps/brief-queries';
import { refreshLatestRelease } from './latest-queries';

export const releaseFieldNames = ['version', 'releasedAt', 'notes', 'notesZh', 'notesEn'] as const;

type StoredRelease = Selectable<Tables['releases']>;
type ReleaseRow = StoredRelease & AppBriefColumns & { isAppPublic: boolean };
export type Release = ReleaseRow & Result<'createRelease'> & { isPublic: boolean };
export type ReleaseFields = Pick<StoredRelease, (typeof releaseFieldNames)[number]>;

const selectReleases = (db: Reader): SelectQueryBuilder<Tables, 'releases', ReleaseRow> =>
  db
    .selectFrom('releases')
    .selectAll()
    .select(selectAppBrief('releases'))
    .select(lookUp<boolean>('releases', 'apps', 'isPublic').as('isAppPublic'));

const toRelease = (row: ReleaseRow): Release => ({
  ...row,
  applicationId: row.appId,
  app: appBriefOf(row.appId, row),
  isPublic: row.isAppPublic && row.moderation === 'visible',
});

export async function findRelease(db: Reader, id: number): Promise<Release | undefined> {
  const row = await selectReleases(db).where('id', '=', id).executeTakeFirst();
  return row && toRelease(row);
}

/** Every release of one of these apps with one of these versions. */
export function findReleases(
  db: Reader,
  appIds: readonly number[],
  versions: readonly string[],
): Promise<StoredRelease[]> {
  return db
    .selectFrom('releases')
    .selectAll()
    .where(allOf(isIn('appId', appIds), isIn('version', versions)))
    .execute();
}

export async function listReleasesOf(
  db: Reader,
  { appId, moderation }: { appId: number; moderation?: 'visible' },
  paging: PageRequest,
): Promise<Page<Release>> {
  const releases = selectReleases(db).where(allOf(equals('appId', appId), equals('moderation', moderation)));
  return mapPage(
    await readScroll(releases, orderOf('releases', { sort: 'releasedAt' }, 'desc'), paging),
    toRelease,
  );
}

export async function listAllReleases(
  db: Reader,
  input: ParsedInput<'adminListReleases'>,
): Promise<Page<Release>> {
  const { keyword } = input;
  const matching = allOf(
    isIn('id', input.ids),
    equals('appId', input.applicationId),
    equals('moderation', input.moderation),
    keyword &&
      anyOf(
        contains(db, 'version', keyword),
        containsInAnyLanguage(db, 'notes', keyword),
        matchesQuery(db, 'appSearch', 'appId', parseQuery(keyword)),
      ),
  );
  return mapPage(
    await readPage(selectReleases(db).where(matching), orderOf('releases', input, 'desc'), input),
    toRelease,
  );
}

export type NewRelease = Partial<ReleaseFields> &
  Pick<StoredRelease, 'appId' | 'version'> & { publisherId?: number | null };

export async function insertReleases(tx: Writer, releases: readonly NewRelease[]): Promise<number[]> {
  if (releases.length === 0) return [];
  const rows = releases.map(({ appId, publisherId = null, version, releasedAt = tx.now, ...notes }) => ({
    ...{ notes: null, notesZh: null, notesEn: null, ...notes },
    ...{ appId, publisherId, version, releasedAt, revision: 1, createdAt: tx.now },
  }));
  const inserted = await tx.insertInto('releases').values(rows).returning('id').execute();
  await refreshLatestRelease(
    tx,
    releases.map(({ appId }) => appId),
  );
  return inserted.map(({ id }) => id);
}

async function refreshAppsOf(tx: Writer, changed: readonly { appId: number }[]): Promise<void> {
  for (const appId of new Set(changed.map((release) => release.appId)))
    await refreshLatestRelease(tx, [appId]);
}

export async function updateReleaseRow(
  tx: Writer,
  id: number,
  changes: Partial<ReleaseFields> & { publisherId?: number },
): Promise<void> {
  const update = tx.updateTable('releases').set({ ...changes, revision: sql`revision + 1` });
  await refreshAppsOf(tx, await update.where('id', '=', id).returning('appId').execute());
}

export const moderateRelease: Moderate = async (tx, id, moderation, moderationReason) => {
  const update = tx.updateTable('releases').set({ moderation, moderationReason });
  await refreshAppsOf(tx, await update.where('id', '=', id).returning('appId').execute());
};

export async function deleteReleases(tx: Writer, column: 'id' | 'publisherId', value: number): Promise<void> {
  await refreshAppsOf(
    tx,
    await tx.deleteFrom('releases').where(column, '=', value).returning('appId').execute(),
  );
}
