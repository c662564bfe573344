import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Insertable, type RawBuilder, type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { allOf, containsInAnyLanguage, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { orderOf, readPage } from '../../platform/database/paging';
import type { Tables } from '../../platform/database/tables';
import type { Counter } from '../../platform/database/tallies';

export type Banner = Result<'adminGetBanner'>;

function isLive({ now }: Reader): RawBuilder<boolean> {
  return sql`("isActive" and ("startsAt" is null or "startsAt" <= ${now}) and ("endsAt" is null or "endsAt" > ${now}))`;
}

function selectBanners(db: Reader): SelectQueryBuilder<Tables, 'banners', Banner> {
  return db.selectFrom('banners').selectAll().select(isLive(db).as('isLive'));
}

export function findBanner(db: Reader, id: number): Promise<Banner | undefined> {
  return selectBanners(db).where('id', '=', id).executeTakeFirst();
}

export async function findLiveBanner(db: Reader, id: number): Promise<Banner | undefined> {
  const banner = await findBanner(db, id);
  return banner?.isLive ? banner : undefined;
}

export function listBanners(db: Reader, input: ParsedInput<'adminListBanners'>): Promise<Page<Banner>> {
  const matching = allOf(
    isIn('id', input.ids),
    equals('isActive', input.isActive),
    input.isLive !== undefined && sql`${isLive(db)} = ${input.isLive}`,
    input.keyword && containsInAnyLanguage(db, 'title', input.keyword),
  );
  return readPage(selectBanners(db).where(matching), orderOf('banners', input, 'asc'), input);
}

/** Goes last unless it is given a place. */
export async function insertBanner(tx: Writer, fields: Insertable<Tables['banners']>): Promise<number> {
  const displayOrder =
    fields.displayOrder ?? sql<number>`(select coalesce(max("displayOrder"), 0) + 1 from banners)`;
  return (
    await tx
      .insertInto('banners')
      .values({ ...fields, displayOrder })
      .returning('id')
      .executeTakeFirstOrThrow()
  ).id;
}

export async function updateBannerRow(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['banners']>,
): Promise<void> {
  await tx
    .updateTable('banners')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

export const addBannerCounts: Counter<{ id: number; column: 'viewCount' | 'clickCount' }> = async (
  tx,
  sums,
) => {
  for (const { id, column, amount } of sums) {
    await tx
      .updateTable('banners')
      .set(column, (eb) => eb(column, '+', amount))
      .where('id', '=', id)
      .execute();
  }
};

export async function deleteBannerRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('banners').where('id', '=', id).execute();
}
