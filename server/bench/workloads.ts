import type { CallName, Output } from '@plaza/shared-api';
import type { Probe } from './load';
import { createRandom } from './random';
import { CATEGORY_COUNT, isHiddenApp, type Size, tokenOf } from './seed';
import { searchWords } from './text';

export interface Workload {
  name: string;
  /** The share of the ceiling to reach, in percent. */
  target: number;
  probes: Probe[];
}

type Reply<Name extends CallName> =
  Output<Name> extends { total: number } ? Output<Name> : { data: Output<Name> };

const PROBE_COUNT = 20_000;

export const cookieOf = (userId: number): string => `plaza_user=${tokenOf(userId)}`;
const isNewestFirst = (ids: number[]): boolean =>
  ids.every((id, index) => index === 0 || id < (ids[index - 1] as number));

/** The server keeps a public list under its address until the next write, so another address makes it do the work. */
export const atNewAddress = (path: string, serial: number): string =>
  `${path}${path.includes('?') ? '&' : '?'}serial=${serial}`;

function uncached({ name, target, probes }: Workload): Workload {
  return {
    name: `${name}, uncached`,
    target,
    probes: probes.map((probe, index) => ({ ...probe, path: atNewAddress(probe.path, index) })),
  };
}

export function workloadsFor(size: Size): Workload[] {
  const random = createRandom(3);
  const workload = (name: string, target: number, make: () => Probe): Workload => ({
    name,
    target,
    probes: Array.from({ length: PROBE_COUNT }, make),
  });
  const someone = (): number => size.publishers + random.upTo(size.users - size.publishers);

  const categoryPages = workload('Category page', 15, () => {
    const id = random.upTo(CATEGORY_COUNT);
    return {
      path: `/AppItem/all?categoryId=${id}&page=${random.upTo(5)}`,
      isRight: ({ data, total }: Reply<'listApps'>) =>
        data.length === 20 &&
        total > 100 &&
        data.every((app) => app.categoryId === id && !isHiddenApp(app.applicationId)),
    };
  });
  const searches = workload('Ranked search', 4, () => {
    const word = searchWords[random.upTo(searchWords.length) - 1] as string;
    return {
      path: `/AppItem/all?keyword=${encodeURIComponent(word)}`,
      isRight: ({ data, total }: Reply<'listApps'>) =>
        Math.abs(total / (size.apps / 100) - 1) < 0.35 && Boolean(data[0]?.title.includes(word)),
    };
  });

  return [
    workload('App by id', 20, () => {
      const drawn = random.upTo(size.apps);
      const id = isHiddenApp(drawn) ? drawn - 1 : drawn;
      return {
        path: `/AppItem/${id}`,
        isRight: ({ data }: Reply<'getApp'>) => data.link === `https://app${id}.example`,
      };
    }),
    workload('Publisher by id', 20, () => {
      const id = random.upTo(size.publishers);
      return {
        path: `/Publisher/${id}`,
        isRight: ({ data }: Reply<'getPublisher'>) => data.name.endsWith(` ${id}`),
      };
    }),
    categoryPages,
    uncached(categoryPages),
    workload('Feed of followed publishers', 10, () => ({
      path: '/UserContent?following=true',
      cookie: cookieOf(someone()),
      isRight: ({ data, total }: Reply<'listPosts'>) =>
        data.length === Math.min(total, 20) && isNewestFirst(data.map(({ id }) => id)),
    })),
    workload('Chat list', 10, () => {
      const userId = someone();
      return {
        path: '/messages/user-publishers',
        cookie: cookieOf(userId),
        isRight: ({ data, total }: Reply<'listUserChats'>) =>
          data.length === total && data.every((chat) => chat.lastMessage.userId === userId),
      };
    }),
    workload('Unread counts', 10, () => ({
      path: '/unread-counts',
      cookie: cookieOf(someone()),
      isRight: ({ data }: Reply<'getUnreadCounts'>) => data.user >= 0 && data.publisher === 0,
    })),
    searches,
    uncached(searches),
    workload('Rate a publisher', 5, () => {
      const rating = random.upTo(5);
      return {
        path: `/Publisher/${random.skewedUpTo(size.publishers)}/rate`,
        cookie: cookieOf(someone()),
        body: { rating },
        isRight: ({ data }: Reply<'ratePublisher'>) => data.rating === rating,
      };
    }),
    workload('Send a chat message', 5, () => {
      const body = { publisherId: random.skewedUpTo(size.publishers), content: `Hello ${random.upTo(1e6)}` };
      return {
        path: '/messages/send-to-publisher',
        cookie: cookieOf(someone()),
        body,
        isRight: ({ data }: Reply<'sendToPublisher'>) => data.content === body.content,
      };
    }),
  ];
}
