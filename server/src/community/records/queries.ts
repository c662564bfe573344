import type { Page, Result } from '@plaza/shared-api';
import { type Expression, type SqlBool, sql } from 'kysely';
import { pageKinds } from '../../catalogue/page-queries';
import { allOf, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { mapPage, readScroll } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import type { RecordType } from '../../platform/database/tables';

export type UserRecord = NonNullable<Result<'addRecord'>>;

export interface RecordFilter {
  userId: number;
  id?: number;
  recordTypes?: readonly RecordType[];
  targetType?: 'app' | 'content';
  targetId?: number;
}

function matching({ userId, id, recordTypes, targetType, targetId }: RecordFilter): Expression<SqlBool> {
  const target = targetType ? sql.ref(pageKinds[targetType].referredToBy) : sql`coalesce("appId", "postId")`;
  return allOf(
    equals('records.userId', userId),
    equals('records.id', id),
    isIn('recordType', recordTypes),
    targetId ? sql`${target} = ${targetId}` : targetType && sql`${target} is not null`,
  );
}

/** Leaves out records on what is not public now. */
export async function listRecords(
  db: Reader,
  filter: RecordFilter,
  paging: PageRequest,
): Promise<Page<UserRecord>> {
  const records = db
    .selectFrom('records')
    .leftJoin('apps', 'apps.id', 'appId')
    .leftJoin('posts', 'posts.id', 'postId')
    .select(['records.id', 'recordType', 'records.createdAt', 'appId', 'apps.imageUrl', 'posts.images'])
    .select(['apps.titleZh', 'apps.titleEn'])
    .select([
      sql<number>`coalesce("appId", "postId")`.as('targetId'),
      sql<string>`coalesce(apps.title, posts.title)`.as('title'),
    ])
    .where(allOf(matching(filter), sql`coalesce(apps."isPublic", posts."isPublic")`));
  return mapPage(
    await readScroll(records, [['records.id', 'desc']], paging),
    ({ appId, targetId, title, titleZh, titleEn, imageUrl, images, ...record }) => ({
      ...record,
      content: {
        targetType: appId ? 'app' : 'content',
        targetId,
        title,
        titleZh,
        titleEn,
        imageUrl: imageUrl ?? images?.[0] ?? null,
      },
    }),
  );
}

export async function insertRecord(
  tx: Writer,
  userId: number,
  recordType: RecordType,
  targetType: 'app' | 'content',
  targetId: number,
): Promise<void> {
  await tx
    .insertInto('records')
    .values({ userId, recordType, [pageKinds[targetType].referredToBy]: targetId, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteRecords(tx: Writer, filter: RecordFilter): Promise<number> {
  return Number(
    (await tx.deleteFrom('records').where(matching(filter)).executeTakeFirstOrThrow()).numDeletedRows,
  );
}
