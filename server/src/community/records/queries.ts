import type { Page, Result } from '@plaza/shared-api';
import { type Expression, type InferResult, type SqlBool, sql } from 'kysely';
import { pageKinds } from '../../catalogue/page-queries';
import { allOf, type Condition, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { mapPage, readScroll } from '../../platform/database/paging';
import { prepare } from '../../platform/database/prepared';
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

const selectRecords = (db: Reader, condition: Condition) =>
  db
    .selectFrom('records')
    .leftJoin('apps', 'apps.id', 'appId')
    .leftJoin('posts', 'posts.id', 'postId')
    .select(['records.id', 'recordType', 'records.createdAt', 'appId', 'apps.imageUrl', 'posts.images'])
    .select(['apps.titleZh', 'apps.titleEn'])
    .select([
      sql<number>`coalesce("appId", "postId")`.as('targetId'),
      sql<string>`coalesce(apps.title, posts.title)`.as('title'),
    ])
    .where(allOf(condition, sql`coalesce(apps."isPublic", posts."isPublic")`));

function toRecord(row: InferResult<ReturnType<typeof selectRecords>>[number]): UserRecord {
  const { id, recordType, createdAt, appId, targetId, title, titleZh, titleEn, imageUrl, images } = row;
  return {
    id,
    recordType,
    createdAt,
    content: {
      targetType: appId ? 'app' : 'content',
      targetId,
      title,
      titleZh,
      titleEn,
      imageUrl: imageUrl ?? images?.[0] ?? null,
    },
  };
}

/** Leaves out records on what is not public now. */
export async function listRecords(
  db: Reader,
  filter: RecordFilter,
  paging: PageRequest,
): Promise<Page<UserRecord>> {
  return mapPage(
    await readScroll(selectRecords(db, matching(filter)), [['records.id', 'desc']], paging),
    toRecord,
  );
}

type TargetType = NonNullable<RecordFilter['targetType']>;

interface RecordKey {
  userId: number;
  recordType: RecordType;
  targetId: number;
}

const isRecord = ({ userId, recordType, targetId }: RecordKey, targetType: TargetType): Expression<SqlBool> =>
  allOf(
    equals('records.userId', userId),
    equals('recordType', recordType),
    equals(pageKinds[targetType].referredToBy, targetId),
  );

const recordByKey = prepare((db, key: RecordKey, type: TargetType) => selectRecords(db, isRecord(key, type)));

export async function findRecord(
  db: Reader,
  key: RecordKey,
  type: TargetType,
): Promise<UserRecord | undefined> {
  const row = await recordByKey(db, key, type);
  return row && toRecord(row);
}

export const insertRecord = prepare((db, { userId, recordType, targetId }: RecordKey, type: TargetType) =>
  db
    .insertInto('records')
    .values({ userId, recordType, [pageKinds[type].referredToBy]: targetId, createdAt: db.now })
    .onConflict((conflict) => conflict.doNothing()),
);

export const deleteRecord = prepare((db, key: RecordKey, type: TargetType) =>
  db.deleteFrom('records').where(isRecord(key, type)),
);

export async function deleteRecords(tx: Writer, filter: RecordFilter): Promise<number> {
  return Number(
    (await tx.deleteFrom('records').where(matching(filter)).executeTakeFirstOrThrow()).numDeletedRows,
  );
}
