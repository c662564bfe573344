import type { CallName, Output } from '@plaza/shared-api';
import type { Probe } from './load';
import { createRandom, type Random } from './random';
import { CATEGORY_COUNT, isHiddenApp, type Size, tokenOf } from './seed';
import { mistype, searchWords, words } from './text';

export interface Workload {
  name: string;
  /** The share of the ceiling to reach, in percent. */
  target?: number;
  next(): Probe;
}

type Reply<Name extends CallName> =
  Output<Name> extends { total: number } ? Output<Name> : { data: Output<Name> };

/** Of the writes beside a list, so that the server cannot keep its lists for long. */
const NEW_APP_SHARE = 1 / 50;
const [VISIT_SHARE, WRITE_SHARE, MISTYPED_SHARE] = [1 / 5, 1 / 50, 1 / 10];

export const cookieOf = (userId: number): string => `plaza_user=${tokenOf(userId)}`;
const isNewestFirst = (ids: number[]): boolean =>
  ids.every((id, index) => index === 0 || id < (ids[index - 1] as number));
const publicAppNear = (id: number): number => (isHiddenApp(id) ? id - 1 : id);

/** A user who owns no publisher. */
const someone = (random: Random, size: Size): number =>
  size.publishers + random.upTo(size.users - size.publishers);

function visit(random: Random, size: Size): Probe {
  return {
    path: '/visits',
    body: { targetType: 'app', targetId: publicAppNear(random.skewedUpTo(size.apps)) },
    isRight: ({ success }: { success: boolean }) => success,
  };
}

/** A rating of an app or of a publisher, a like, or a chat message. */
function durableWrite(random: Random, size: Size): Probe {
  const cookie = cookieOf(someone(random, size));
  const [appId, publisherId] = [
    publicAppNear(random.skewedUpTo(size.apps)),
    random.skewedUpTo(size.publishers),
  ];
  const [rating, content] = [random.upTo(5), `Hello ${random.upTo(1e6)}`];
  const rate = (path: string): Probe => ({
    path,
    body: { rating },
    isRight: ({ data }: Reply<'rateApp'>) => data.rating === rating,
  });
  const like = {
    path: '/UserRecord',
    body: { recordType: 'like', targetType: 'app', targetId: appId },
    isRight: ({ data }: Reply<'addRecord'>) => data?.content.targetId === appId,
  };
  const chat = {
    path: '/messages/send-to-publisher',
    body: { publisherId, content },
    isRight: ({ data }: Reply<'sendToPublisher'>) => data.content === content,
  };
  const kinds = [rate(`/AppItem/${appId}/rate`), rate(`/Publisher/${publisherId}/rate`), like, chat];
  return { ...random.pick(kinds), cookie };
}

function newApp(random: Random, size: Size): Probe {
  const [title, categoryId] = [words(random, 2, false), random.upTo(CATEGORY_COUNT)];
  return {
    path: '/Publisher/my/apps',
    cookie: cookieOf(random.upTo(size.publishers)),
    body: { title, categoryId, link: `https://new${random.upTo(1e9)}.example` },
    isRight: ({ data }: Reply<'createMyApp'>) => data.title === title,
  };
}

function search(random: Random, size: Size): Probe {
  const word = random.pick(searchWords);
  const isMistyped = random.fraction() < MISTYPED_SHARE;
  return {
    path: `/AppItem/all?keyword=${encodeURIComponent(isMistyped ? mistype(word, random) : word)}`,
    isRight: ({ data, total, searchedFor = word }: Reply<'listApps'>) =>
      Math.abs(total / (size.apps / 100) - 1) < 0.5 && Boolean(data[0]?.title.includes(searchedFor)),
  };
}

export function workloadsFor(size: Size): Workload[] {
  // Seeded by the clock, because a kept site has had the writes of earlier runs.
  const random = createRandom(Date.now());
  const mixed = (name: string, read: () => Probe, target?: number, newAppShare = 0): Workload => ({
    name,
    target,
    next() {
      const draw = random.fraction();
      if (draw < WRITE_SHARE * newAppShare) return newApp(random, size);
      if (draw < WRITE_SHARE) return durableWrite(random, size);
      return draw < WRITE_SHARE + VISIT_SHARE ? visit(random, size) : read();
    },
  });

  function appById(): Probe {
    const id = publicAppNear(random.upTo(size.apps));
    return {
      path: `/AppItem/${id}`,
      isRight: ({ data }: Reply<'getApp'>) => data.link === `https://app${id}.example`,
    };
  }

  function categoryPage(): Probe {
    const id = random.upTo(CATEGORY_COUNT);
    return {
      path: `/AppItem/all?categoryId=${id}&page=${random.upTo(5)}`,
      isRight: ({ data, total }: Reply<'listApps'>) =>
        data.length === 20 &&
        total > 100 &&
        data.every(
          (app) =>
            app.categoryId === id && (app.applicationId > size.apps || !isHiddenApp(app.applicationId)),
        ),
    };
  }

  return [
    mixed('App by id', appById, 25),
    mixed('Category page', categoryPage, 15, NEW_APP_SHARE),
    mixed('Search', () => search(random, size), 4, NEW_APP_SHARE),
    { name: 'Durable write, alone', target: 8, next: () => durableWrite(random, size) },
    mixed('Category page, every write a new app', categoryPage, undefined, 1),
    mixed('Search, every write a new app', () => search(random, size), undefined, 1),
    mixed('Publisher by id', () => {
      const id = random.upTo(size.publishers);
      return {
        path: `/Publisher/${id}`,
        isRight: ({ data }: Reply<'getPublisher'>) => data.name.endsWith(` ${id}`),
      };
    }),
    mixed('Feed of followed publishers', () => ({
      path: '/UserContent?following=true',
      cookie: cookieOf(someone(random, size)),
      isRight: ({ data, total }: Reply<'listPosts'>) =>
        data.length === Math.min(total, 20) && isNewestFirst(data.map(({ id }) => id)),
    })),
    mixed('Chat list', () => {
      const userId = someone(random, size);
      return {
        path: '/messages/user-publishers',
        cookie: cookieOf(userId),
        isRight: ({ data, total }: Reply<'listUserChats'>) =>
          data.length === Math.min(total, 20) && data.every((chat) => chat.lastMessage.userId === userId),
      };
    }),
    mixed('Unread counts', () => ({
      path: '/unread-counts',
      cookie: cookieOf(someone(random, size)),
      isRight: ({ data }: Reply<'getUnreadCounts'>) => data.user >= 0 && data.publisher === 0,
    })),
  ];
}
