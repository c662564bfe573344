import { randomUUID } from 'node:crypto';
import { type Page, toQueryString } from '@plaza/shared-api';
import { percentile } from './load';
import { createRandom } from './random';
import { FAMOUS_APP, QUIET_APP, type Size } from './seed';
import { searchWords, soundAlikeOf, words } from './text';
import { cookieOf } from './workloads';

export const ADMIN_PASSWORD = 'bench-admin-password';
const RUNS = 11;

type Timing = [name: string, median: number, slowest: number];

export async function call(url: string, path: string, cookie = '', body?: object): Promise<Response> {
  const response = await fetch(`${url}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { cookie, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** Gives the admin's cookie. */
export async function signIn(url: string): Promise<string> {
  const reply = await call(url, '/Account/login', '', { username: 'admin', password: ADMIN_PASSWORD });
  return reply.headers.getSetCookie()[0]?.split(';')[0] ?? '';
}

const announce = (url: string, staff: string, appId: number): Promise<Response> =>
  call(url, `/AppItem/${appId}/releases`, staff, { version: randomUUID().slice(0, 8) });

type Time = (name: string, ...requests: ((run: number) => Promise<Response>)[]) => Promise<Timing>;

function createTimer(url: string, staff: string): Time {
  return async (name, ...requests) => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      // A change to the catalogue, so that the server has no list kept.
      await announce(url, staff, QUIET_APP);
      const startedAt = performance.now();
      await Promise.all(requests.map(async (request) => (await request(run)).arrayBuffer()));
      times.push(performance.now() - startedAt);
    }
    return [name, percentile(times, 0.5), Math.max(...times)];
  };
}

async function timeListings(url: string, size: Size, staff: string): Promise<Timing[]> {
  const time = createTimer(url, staff);
  const get = (path: string) => () => call(url, path);
  const filters = {
    'free Android apps in the largest category': 'platform=android&pricing=free&categoryId=1',
    'free Android apps in any category': 'platform=android&pricing=free',
    'all free apps, by rating': 'pricing=free&sort=rating',
    'a tag': `tag=${words(createRandom(5), 1, false)}`,
    'free Android apps with one letter': 'platform=android&pricing=free&keyword=b',
  };
  const results: Timing[] = [];
  for (const [name, query] of Object.entries(filters))
    results.push(
      await time(
        `A page and its counts: ${name}`,
        get(`/AppItem/all?${query}`),
        get(`/AppItem/facets?${query}`),
      ),
    );
  const anyApp = (run: number): number => Math.floor((size.apps * run) / RUNS / 50) * 50 + 1 + run;
  results.push(await time('Similar apps', (run) => call(url, `/AppItem/${anyApp(run)}/similar`)));
  results.push(await time("Home's shelves", get('/shelves')));
  for (const [id, audience] of [
    [QUIET_APP, 'one user'],
    [FAMOUS_APP, 'every user'],
  ] as const)
    results.push(await time(`Announce a release to ${audience}`, () => announce(url, staff, id)));
  results.push(await time("A user's updates", () => call(url, '/updates', cookieOf(2))));
  return results;
}

/** Each run asks for another app's title, or for other words. */
async function timeForgiving(url: string, size: Size, time: Time): Promise<Timing[]> {
  const { data } = (await (
    await call(url, `/AppItem/all?pageSize=100&page=${size.apps / 200}`)
  ).json()) as Page<{ title: string }>;
  const titles = (pattern: RegExp): string[] =>
    data.map(({ title }) => title).filter((title) => pattern.test(title));
  const [english, chinese] = [titles(/^[a-z]{6,} [a-z]+$/), titles(/^\p{Script=Han}{4}$/u)];
  const random = createRandom(6);
  const slip = (text = ''): string => `${text.slice(0, 3)}q${text.slice(4)}`;
  const keywords: Record<string, (run: number) => string> = {
    'a slip in a title': (run) => slip(english[run]),
    'a slip in a word of 1,000 apps': (run) => `${searchWords[1 + 2 * (run % 10)]}y`,
    'a character of the same sound': (run) => soundAlikeOf(chinese[run] ?? ''),
    'extra words': (run) => `best ${english[run]} free download`,
    'extra Chinese words': (run) => `${chinese[run]}软件下载`,
    'five words that no app has together': () =>
      `${searchWords[1]} ${searchWords[3]} ${words(random, 3, false)}`,
    nonsense: (run) => `qzxwv${'jk'.repeat(run % 4)} wvvkq`,
  };
  const results: Timing[] = [];
  for (const [name, keywordOf] of Object.entries(keywords)) {
    async function search(run: number): Promise<Response> {
      const response = await call(url, `/AppItem/all${toQueryString({ keyword: keywordOf(run) })}`);
      const { searchedFor } = (await response.clone().json()) as Page<unknown>;
      if (Boolean(searchedFor) === (name === 'nonsense'))
        throw new Error(`${keywordOf(run)} gave ${searchedFor}`);
      return response;
    }
    results.push(await time(`Forgive ${name}`, search));
  }
  return results;
}

/** The heaviest requests that the product's own screens make, each alone. Gives the median and the slowest, in ms. */
export async function timeSingleRequests(url: string, size: Size): Promise<Timing[]> {
  const staff = await signIn(url);
  const time = createTimer(url, staff);
  const application = await call(url, '/Publisher', cookieOf(size.users), {
    name: 'Bench applicant',
    summary: 'Waits',
    website: 'https://p7.example',
  });
  const { id } = ((await application.json()) as { data: { id: number } }).data;
  const busiest = cookieOf(1);
  const requests: [name: string, path: string, cookie?: string][] = [
    ['Search for one letter', '/AppItem/all?keyword=b'],
    ['Search for one Chinese character', '/AppItem/all?keyword=天'],
    ['Search posts for one letter', '/UserContent?keyword=b'],
    ['Last page of all apps', `/AppItem/all?page=${Math.floor((size.apps * 0.98) / 20)}`],
    ['Top publishers', '/Publisher/all?sort=rating'],
    ["Most helpful of the busiest publisher's ratings", '/Publisher/1/ratings?sort=helpful'],
    ["The busiest publisher's inbox", '/messages/publisher-users', busiest],
    ['Its unread counts', '/unread-counts', busiest],
    ['Dashboard, 90 days', '/admin/dashboard?days=90', staff],
    [
      'Console: last page of apps by title',
      `/admin/appitems/applications?sort=title&page=${size.apps / 20}`,
      staff,
    ],
    ['Console: apps with one letter', '/admin/appitems/applications?keyword=b', staff],
    ['Console: find a user', '/User/admin/list?keyword=user777', staff],
    ['Console: all reviews', '/admin/ratings', staff],
    ['Console: find words in reviews', `/admin/ratings?keyword=${words(createRandom(7), 1, false)}`, staff],
    ['Console: an application with its warning signs', `/admin/publisher-applications/${id}`, staff],
  ];
  const results: Timing[] = [];
  for (const [name, path, cookie] of requests) results.push(await time(name, () => call(url, path, cookie)));
  return [...results, ...(await timeForgiving(url, size, time)), ...(await timeListings(url, size, staff))];
}
