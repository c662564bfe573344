import { percentile } from './load';
import type { Size } from './seed';
import { atNewAddress, cookieOf } from './workloads';

export const ADMIN_PASSWORD = 'bench-admin-password';
const RUNS = 5;

export async function call(url: string, path: string, cookie = '', body?: object): Promise<Response> {
  const response = await fetch(`${url}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { cookie, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** The heaviest requests that the product's own screens make, each alone. Gives the median and the slowest, in ms. */
export async function timeSingleRequests(
  url: string,
  size: Size,
): Promise<[name: string, median: number, slowest: number][]> {
  const [staff = ''] = (
    await call(url, '/Account/login', '', { username: 'admin', password: ADMIN_PASSWORD })
  ).headers.getSetCookie();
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
    ['Console: find words in reviews', '/admin/ratings?keyword=zebra', staff],
    ['Console: an application with its warning signs', `/admin/publisher-applications/${id}`, staff],
  ];
  const results: [string, number, number][] = [];
  for (const [name, path, cookie] of requests) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const startedAt = performance.now();
      await (await call(url, atNewAddress(path, run), cookie?.split(';')[0])).arrayBuffer();
      times.push(performance.now() - startedAt);
    }
    results.push([name, percentile(times, 0.5), Math.max(...times)]);
  }
  return results;
}
