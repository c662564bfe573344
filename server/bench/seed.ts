import { setImmediate as yieldTurn } from 'node:timers/promises';
import { type Insertable, sql } from 'kysely';
import { appDefaults } from '../src/catalogue/apps/fields';
import { appSearch } from '../src/catalogue/apps/search-queries';
import { insertApps } from '../src/catalogue/apps/write-queries';
import { postSearch } from '../src/catalogue/posts/queries';
import { publisherSearch } from '../src/catalogue/publishers/details';
import { keysOf } from '../src/catalogue/publishers/queries';
import { insertReleases } from '../src/catalogue/releases/queries';
import type { Writer } from '../src/platform/database/database';
import type { Tables } from '../src/platform/database/tables';
import { sha256 } from '../src/platform/secrets';
import type { Site } from '../src/platform/site';
import { after, before, DAY } from '../src/platform/time';
import { indexDocuments } from '../src/services/search/queries';
import { compactIndexes } from '../src/services/search/reindexing';
import { refreshVisibility } from '../src/services/visibility/queries';
import { inventFacts } from './listings';
import { createRandom } from './random';
import { searchWords, words } from './text';

export type Size = Record<
  'apps' | 'publishers' | 'users' | 'ratings' | 'messages' | 'chats' | 'posts' | 'follows' | 'busyInbox',
  number
>;

export const CATEGORY_COUNT = 20;
export const [FAMOUS_APP, QUIET_APP] = [1, 2];
const BATCH_SIZE = 500;

export function sizeAt(scale: number): Size {
  const full: Size = {
    apps: 100_000,
    publishers: 20_000,
    users: 100_000,
    ratings: 500_000,
    messages: 1_000_000,
    chats: 200_000,
    posts: 50_000,
    follows: 500_000,
    busyInbox: 10_000,
  };
  return Object.fromEntries(
    Object.entries(full).map(([name, count]) => [name, Math.round(count * scale)]),
  ) as Size;
}

export const tokenOf = (userId: number): string => `bench-${userId}`;
/** Publisher n belongs to user n. */
export const isHiddenApp = (id: number): boolean => id % 50 === 0;

/** Writes rows in bulk, straight to the tables. The triggers and the search index still do their work. */
export async function seed(site: Site, size: Size): Promise<void> {
  const { database } = site;
  const random = createRandom(2);
  const now = new Date();
  const text = (count: number, id: number): string => words(random, count, id % 5 < 2);

  async function inBatches(
    count: number,
    write: (tx: Writer, ids: number[]) => Promise<unknown>,
  ): Promise<void> {
    for (let start = 0; start < count; start += BATCH_SIZE * 20) {
      await database.write(async (tx) => {
        for (let first = start; first < Math.min(count, start + BATCH_SIZE * 20); first += BATCH_SIZE) {
          await write(
            tx,
            Array.from({ length: Math.min(BATCH_SIZE, count - first) }, (_, index) => first + index + 1),
          );
          await yieldTurn();
        }
      });
    }
  }
  const fill = <Table extends keyof Tables>(
    table: Table,
    count: number,
    rowOf: (id: number) => Insertable<Tables[Table]>,
  ): Promise<void> =>
    inBatches(count, (tx, ids) =>
      tx
        .insertInto(table)
        .values(ids.map(rowOf) as never)
        .execute(),
    );

  /** Distinct pairs of a user and somebody else's publisher, with popular publishers drawn most. */
  function pairs(count: number, reserved = 0): { userId: number; publisherId: number }[] {
    const keys = new Set(Array.from({ length: reserved }, (_, index) => `${index + 2} 1`));
    while (keys.size < count) {
      const [userId, publisherId] = [random.upTo(size.users), random.skewedUpTo(size.publishers)];
      if (userId !== publisherId && !(reserved && publisherId === 1)) keys.add(`${userId} ${publisherId}`);
    }
    return [...keys]
      .map((key) => key.split(' ').map(Number))
      .map(([userId = 0, publisherId = 0]) => ({ userId, publisherId }));
  }
  const nth = <Item>(items: readonly Item[], id: number): Item => items[id - 1] as Item;

  await fill('users', size.users, (id) => ({
    contact: `user${id}@example.com`,
    nickname: text(2, id),
    createdAt: now,
  }));
  await fill('sessions', size.users, (userId) => ({
    userId,
    tokenHash: sha256(tokenOf(userId)),
    expiresAt: after(now, 91 * DAY),
  }));
  await fill('categories', CATEGORY_COUNT, (id) => ({
    name: `分类${id}`,
    nameKey: `分类${id}`,
    altName: `Category ${id}`,
  }));
  await inBatches(size.publishers, async (tx, ids) => {
    const rows = ids.map((id) => {
      const name = `${text(2, id)} ${id}`;
      return {
        name,
        ...keysOf(name),
        summary: text(10, id),
        website: `https://p${id}.example`,
        type: 'personal',
        status: 'approved',
        ownerId: id,
        createdAt: now,
      } as const;
    });
    await indexDocuments(
      tx,
      publisherSearch,
      await tx.insertInto('publishers').values(rows).returningAll().execute(),
    );
    await refreshVisibility(tx, 'publishers', 'id', ids);
  });
  await inBatches(size.apps, (tx, ids) =>
    insertApps(
      tx,
      ids.map((id) => {
        const planted = Array.from({ length: searchWords.length / 100 }, () => random.pick(searchWords));
        // A tenth of each word's apps have it in their title.
        const isInTitle = random.fraction() < planted.length / 10;
        return {
          ...appDefaults,
          title: `${text(2, id)} ${isInTitle ? planted[0] : ''}`.trim(),
          summary: text(10, id),
          description: `${text(40, id)} ${planted.join(' ')}`,
          ...inventFacts(random, id),
          link: `https://app${id}.example`,
          categoryId: random.skewedUpTo(CATEGORY_COUNT),
          publisherId: random.skewedUpTo(size.publishers),
          isActive: !isHiddenApp(id),
        };
      }),
    ),
  );
  // As an import does.
  await compactIndexes(site, [appSearch]);
  await inBatches(size.apps / 2, (tx, ids) =>
    insertReleases(
      tx,
      ids.map((id) => ({
        appId: id * 2,
        version: '1.0',
        notes: text(20, id),
        releasedAt: before(now, random.upTo(700) * DAY),
      })),
    ),
  );
  await inBatches(size.posts, async (tx, ids) => {
    const rows = ids.map((id) => ({
      publisherId: random.skewedUpTo(size.publishers),
      title: text(4, id),
      content: text(30, id),
      isPublic: true,
      createdAt: now,
      updatedAt: now,
    }));
    await indexDocuments(tx, postSearch, await tx.insertInto('posts').values(rows).returningAll().execute());
  });

  const [follows, ratings, chats] = [
    pairs(size.follows),
    pairs(size.ratings),
    pairs(size.chats, size.busyInbox),
  ];
  await fill('follows', size.follows, (id) => ({ ...nth(follows, id), createdAt: now }));
  // Every user hears of the releases of one app, and one user of another's.
  await fill('records', size.users + 1, (id) => ({
    ...(id > size.users ? { userId: 1, appId: QUIET_APP } : { userId: id, appId: FAMOUS_APP }),
    recordType: 'favorite' as const,
    createdAt: now,
  }));
  await fill('ratings', size.ratings + size.users, (id) => ({
    ...(id > size.ratings
      ? { userId: id - size.ratings, appId: random.skewedUpTo(size.apps) }
      : nth(ratings, id)),
    rating: 6 - random.skewedUpTo(5),
    comment: id % 3 ? null : text(8, id),
    createdAt: now,
    updatedAt: now,
  }));
  await fill('chats', size.chats, (id) => ({ ...nth(chats, id), hasUserWritten: true }));
  await fill('chatMessages', size.messages, (id) => ({
    chatId: id <= size.chats ? id : random.skewedUpTo(size.chats),
    sender: id <= size.chats || id % 2 ? ('user' as const) : ('publisher' as const),
    content: text(6, id),
    isRead: id % 10 > 1,
    createdAt: now,
  }));
  const latest = sql<number>`(select max(id) from "chatMessages" where "chatId" = chats.id)`;
  await database.write((tx) =>
    tx.updateTable('chats').set({ userLastId: latest, publisherLastId: latest }).execute(),
  );
}
