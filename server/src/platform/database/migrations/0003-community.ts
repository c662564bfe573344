import { type Kysely, sql } from 'kysely';
import type { KeptCounts } from '../count-triggers';
import type { Dialect } from '../dialect';
import {
  counters,
  defaulting,
  maybePartOf,
  moderationColumns,
  oneIf,
  oneOf,
  partOf,
  required,
  runAll,
} from './columns';

const visible = "it.moderation = 'visible'";
const liveComment = oneIf(`${visible} and not it."isDeleted"`);
const likesAndFavorites = {
  likeCount: oneIf(`it."recordType" = 'like'`),
  favoriteCount: oneIf(`it."recordType" = 'favorite'`),
};
const publicLikesAndFavorites = {
  likeCount: 'case when it."isPublic" then it."likeCount" else 0 end',
  favoriteCount: 'case when it."isPublic" then it."favoriteCount" else 0 end',
};

const keptCounts: KeptCounts[] = [
  { parent: 'publishers', child: 'follows', key: 'publisherId', counts: { followerCount: '1' } },
  {
    parent: 'publishers',
    child: 'ratings',
    key: 'publisherId',
    counts: {
      ratingCount: oneIf(visible),
      ratingSum: `case when ${visible} then it.rating else 0 end`,
      ...Object.fromEntries(
        [1, 2, 3, 4, 5].map((stars) => [`stars${stars}`, oneIf(`${visible} and it.rating = ${stars}`)]),
      ),
    },
  },
  { parent: 'ratings', child: 'helpfulVotes', key: 'ratingId', counts: { helpfulCount: '1' } },
  { parent: 'apps', child: 'comments', key: 'appId', counts: { commentCount: liveComment } },
  { parent: 'posts', child: 'comments', key: 'postId', counts: { commentCount: liveComment } },
  { parent: 'publishers', child: 'comments', key: 'publisherId', counts: { commentCount: liveComment } },
  { parent: 'comments', child: 'comments', key: 'parentId', counts: { replyCount: liveComment } },
  { parent: 'apps', child: 'records', key: 'appId', counts: likesAndFavorites },
  { parent: 'posts', child: 'records', key: 'postId', counts: likesAndFavorites },
  { parent: 'publishers', child: 'apps', key: 'publisherId', counts: publicLikesAndFavorites },
  { parent: 'publishers', child: 'posts', key: 'publisherId', counts: publicLikesAndFavorites },
];

export async function createCommunity(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { schema } = db;
  await runAll(db, [
    schema
      .createTable('posts')
      .addColumn('id', ...dialect.id)
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('isPublic', 'boolean', defaulting(false))
      .$call(moderationColumns)
      .$call(counters('likeCount', 'favoriteCount', 'commentCount'))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('updatedAt', dialect.timestamp, required)
      .addColumn('title', 'text', required)
      .addColumn('images', dialect.json, defaulting('[]'))
      .addColumn('content', 'text'),
    schema.createIndex('posts_feed').on('posts').columns(['isPublic', 'id']),
    schema.createIndex('posts_publisher').on('posts').columns(['publisherId', 'isPublic', 'id']),
    ...dialect.createSearchTable('postSearch', 'posts'),
    schema.alterTable('imageUses').addColumn('postId', 'bigint', maybePartOf('posts.id')),
    schema.createIndex('imageUses_postId').on('imageUses').column('postId'),

    schema
      .createTable('follows')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('createdAt', dialect.timestamp, required)
      .addUniqueConstraint('follows_once', ['userId', 'publisherId']),
    schema.createIndex('follows_publisher').on('follows').columns(['publisherId', 'id']),

    schema
      .createTable('ratings')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('publisherId', 'bigint', partOf('publishers.id'))
      .addColumn('rating', 'integer', (column) => column.notNull().check(sql`rating between 1 and 5`))
      .$call(moderationColumns)
      .$call(counters('helpfulCount'))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('updatedAt', dialect.timestamp, required)
      .addColumn('comment', 'text')
      .addColumn('reply', 'text')
      .addUniqueConstraint('ratings_once', ['userId', 'publisherId']),
    schema.createIndex('ratings_newest').on('ratings').columns(['publisherId', 'moderation', 'id']),
    schema
      .createIndex('ratings_helpful')
      .on('ratings')
      .columns(['publisherId', 'moderation', 'helpfulCount', 'id']),

    schema
      .createTable('helpfulVotes')
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn('ratingId', 'bigint', partOf('ratings.id'))
      .addPrimaryKeyConstraint('helpfulVotes_once', ['userId', 'ratingId']),
    schema.createIndex('helpfulVotes_rating').on('helpfulVotes').column('ratingId'),

    schema
      .createTable('comments')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', (column) => column.references('users.id'))
      .addColumn('appId', 'bigint', maybePartOf('apps.id'))
      .addColumn('postId', 'bigint', maybePartOf('posts.id'))
      .addColumn('publisherId', 'bigint', maybePartOf('publishers.id'))
      .addColumn('parentId', 'bigint', maybePartOf('comments.id'))
      .addColumn('isDeleted', 'boolean', defaulting(false))
      .$call(moderationColumns)
      .$call(counters('replyCount'))
      .addColumn('createdAt', dialect.timestamp, required)
      .addColumn('content', 'text', required)
      .addCheckConstraint(
        'comments_one_target',
        sql.raw(
          `${['appId', 'postId', 'publisherId'].map((column) => oneIf(`"${column}" is not null`)).join(' + ')} = 1`,
        ),
      ),
    ...['appId', 'postId', 'publisherId'].map((column) =>
      schema.createIndex(`comments_${column}`).on('comments').columns([column, 'parentId', 'id']),
    ),
    ...['parentId', 'userId'].map((column) =>
      schema.createIndex(`comments_${column}`).on('comments').columns([column, 'id']),
    ),

    schema
      .createTable('records')
      .addColumn('id', ...dialect.id)
      .addColumn('userId', 'bigint', partOf('users.id'))
      .addColumn(
        'recordType',
        'text',
        oneOf('recordType', ['like', 'favorite', 'contentFootprint', 'appFootprint']),
      )
      .addColumn('appId', 'bigint', maybePartOf('apps.id'))
      .addColumn('postId', 'bigint', maybePartOf('posts.id'))
      .addColumn('createdAt', dialect.timestamp, required)
      .addCheckConstraint('records_one_target', sql`("appId" is null) <> ("postId" is null)`),
    ...['appId', 'postId'].map((column) =>
      schema
        .createIndex(`records_once_${column}`)
        .on('records')
        .columns([column, 'recordType', 'userId'])
        .unique(),
    ),
    schema.createIndex('records_user').on('records').columns(['userId', 'id']),

    // No foreign key: a publisher's figures outlive the app that earned them.
    schema
      .createTable('dailyFigures')
      .addColumn('metric', 'text', required)
      .addColumn('subjectId', 'bigint', required)
      .addColumn('day', 'text', required)
      .addColumn('amount', 'bigint', required)
      .addPrimaryKeyConstraint('dailyFigures_once', ['metric', 'subjectId', 'day']),

    ...keptCounts.flatMap(dialect.keepCounts),
  ]);
}
