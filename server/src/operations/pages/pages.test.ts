import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fakeClients } from '../../test-support/clients';
import { startSite } from '../../test-support/site';

// What the real renderer draws is tested in the browser, by `e2e/open-web*.spec.ts`.

/** A page at `/<call>?<input>` shows what that call gives the renderer. */
async function showCall({ url, ask }) {
  const { pathname, searchParams } = new URL(url, 'http://site');
  return ask(pathname.slice(1), Object.fromEntries(searchParams), 'en').then(
    (reply) => ({ status: 200, html: JSON.stringify(reply) }),
    (error) => (error.status ? { status: error.status, html: error.code } : Promise.reject(error)),
  );
}

test('a page is a guest’s view, whoever asks for it', async () => {
  const plaza = await startSite({}, { clients: fakeClients(showCall) });
  const owner = await plaza.publisher();
  await plaza.app({ title: 'Public' }, owner);
  await plaza.app({ title: 'Hidden', isActive: false });
  await owner.addRecord({ recordType: 'like', targetType: 'app', targetId: 1 });

  const shown = await owner.request('GET', '/getApp?id=1');
  expect(await shown.json()).toEqual(await plaza.guest().getApp({ id: 1 }));
  expect(shown.headers.getSetCookie()).toEqual([]);
  expect(shown.headers.get('vary')).toMatch(/Accept-Language.*Cookie/i);
  expect(await (await owner.request('GET', '/getProfile')).json()).toBeNull();
  expect((await owner.request('GET', '/getApp?id=2')).status).toBe(404);
});

test('when rendering fails, the plain shell is served and the fault is logged', async () => {
  const plaza = await startSite({}, { clients: fakeClients(showCall) });
  const owner = await plaza.publisher();

  for (const path of ['/listMyApps', '/signOut']) {
    const response = await owner.request('GET', path);
    expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('<body>mobile')]);
  }
  expect(plaza.logLines.filter((line) => line.includes('a page could not be rendered'))).toHaveLength(2);
});

test('a moved page redirects for good, and the renderer itself is not served', async () => {
  const plaza = await startSite({}, { clients: fakeClients(async () => ({ movedTo: '/Detail/App/2' })) });
  for (const path of ['/Detail/App/1', '/renderer/index.mjs']) {
    const { status, headers } = await plaza.guest().request('GET', path);
    expect([status, headers.get('location')]).toEqual([301, '/Detail/App/2']);
  }
});

test('a page is compressed, and an unchanged one is not sent again', async () => {
  const clients = fakeClients(async () => ({ status: 200, html: 'word '.repeat(1000) }));
  const guest = (await startSite({}, { clients })).guest();
  const first = await guest.request('GET', '/Home', { headers: { 'accept-encoding': 'gzip, br' } });
  expect(brotliDecompressSync(await first.arrayBuffer()).toString()).toBe('word '.repeat(1000));
  const again = await guest.request('GET', '/Home', {
    headers: { 'if-none-match': first.headers.get('etag') },
  });
  expect(again.status).toBe(304);
});
