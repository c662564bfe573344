import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { allOf, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { mapPage, orderOf, readPage, readScroll } from '../../platform/database/paging';
import type { PageRequest, SortKey } from '../../platform/database/scrolling';
import { scroll } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import type { SearchIndex } from '../../services/search/queries';
import { indexDocuments } from '../../services/search/queries';
import { matchesQuery, prepareSearchable } from '../../services/search/ranked-queries';
import { readQuery } from '../../services/search/read-query';
import { bodyEntry } from '../../services/search/tokens';
import { isPublic, refreshVisibility } from '../../services/visibility/queries';
import { type PublisherBriefColumns, publisherBriefOf, selectPublisherBrief } from '../publishers/queries';

type PostRow = Selectable<Tables['posts']> & PublisherBriefColumns;
export type Post = PostRow & Result<'createPost'>;
export type PostFields = Pick<Post, 'title' | 'content' | 'images'>;

export const postSearch: SearchIndex<Pick<Post, 'title' | 'content'>> = {
  name: 'postSearch',
  table: 'posts',
  titleColumns: ['title'],
  entriesOf: ({ content }) => [bodyEntry([content])],
};

const newest: SortKey = ['posts.id', 'desc'];

function selectPosts(db: Reader): SelectQueryBuilder<Tables, 'posts', PostRow> {
  return db.selectFrom('posts').selectAll('posts').select(selectPublisherBrief('posts'));
}

const toPost = (row: PostRow): Post => Object.assign(row, { publisher: publisherBriefOf(row) });

export async function findPost(db: Reader, id: number): Promise<Post | undefined> {
  const row = await selectPosts(db).where('id', '=', id).executeTakeFirst();
  return row && toPost(row);
}

const publicPosts = prepareSearchable(
  'postSearch',
  (db, { publisherId, followerId }: { publisherId?: number; followerId?: number }) => {
    const followed = sql`select "publisherId" as id from follows where "userId" = ${followerId}`;
    return {
      table: 'posts',
      rows: selectPosts(db),
      among: followerId ? [{ column: 'publisherId', ids: followed }] : [],
      matching: allOf(equals('publisherId', publisherId), isPublic('posts')),
      order: [newest],
    };
  },
);

export async function listPublicPosts(
  db: Reader,
  input: ParsedInput<'listPosts'>,
  followerId?: number,
): Promise<Page<Post>> {
  return mapPage(
    await scroll(
      publicPosts(
        db,
        await readQuery(db, input.keyword),
        { publisherId: input.publisherId, followerId },
        undefined,
      ),
      input,
    ),
    toPost,
  );
}

export async function listPostsOfPublisher(
  db: Reader,
  publisherId: number,
  paging: PageRequest,
): Promise<Page<Post>> {
  return mapPage(
    await readScroll(selectPosts(db).where('publisherId', '=', publisherId), [newest], paging),
    toPost,
  );
}

export async function listAllPosts(db: Reader, input: ParsedInput<'adminListPosts'>): Promise<Page<Post>> {
  const matches = matchesQuery(db, 'postSearch', 'posts.id', await readQuery(db, input.keyword));
  const matching = allOf(
    matches,
    isIn('id', input.ids),
    equals('publisherId', input.publisherId),
    equals('moderation', input.moderation),
  );
  return mapPage(
    await readPage(selectPosts(db).where(matching), orderOf('posts', input, 'desc'), input),
    toPost,
  );
}

export async function insertPost(
  tx: Writer,
  publisherId: number,
  { title, content, images }: PostFields,
): Promise<number> {
  const post = await tx
    .insertInto('posts')
    .values({
      publisherId,
      title,
      content,
      images: JSON.stringify(images),
      createdAt: tx.now,
      updatedAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await indexDocuments(tx, postSearch, [post]);
  await refreshVisibility(tx, 'posts', 'id', [post.id]);
  return post.id;
}

export async function updatePostRow(
  tx: Writer,
  id: number,
  { title, content, images }: PostFields,
): Promise<void> {
  await tx
    .updateTable('posts')
    .set((eb) => ({
      title,
      content,
      images: JSON.stringify(images),
      version: eb('version', '+', 1),
      updatedAt: tx.now,
    }))
    .where('id', '=', id)
    .execute();
  await indexDocuments(tx, postSearch, [{ id, title, content }]);
}

export async function deletePostRow(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('posts').where('id', '=', id).execute();
}
