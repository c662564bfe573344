import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { redirectTo, resolveStandIn } from '../../test-support/stand-ins';
import { heldPage, startStandIn } from '../../test-support/upkeep';
import { DAY } from '../time';
import { textOf } from './decode';
import { faultOf } from './fault';
import { createFetcher } from './fetcher';

function startFetcher(settings = {}, overrides = {}) {
  const fetcher = createFetcher(
    { isOn: true, allowedRanges: ['127.0.0.1/32'], ...settings },
    { resolve: resolveStandIn, ...overrides },
  );
  onTestFinished(() => fetcher.close());
  const get = (address, wanted = {}) => fetcher.get(address, { accept: '*/*', maxBytes: 1000, ...wanted });
  const causeOf = (address) =>
    get(address).then(
      () => 'none',
      (error) => faultOf(error).cause,
    );
  return { ...fetcher, get, causeOf };
}

test.for(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'inside.test'])(
  'a stand-in on loopback is refused as %s, and never hears of it',
  async (host) => {
    const web = await startStandIn({ '/': 'Hello' });
    expect(await startFetcher({ allowedRanges: [] }).causeOf(web.at('/', host))).toBe('private');
    expect(web.requests).toEqual([]);
  },
);

test('a redirect is judged again, by what its name resolves to at that moment', async () => {
  const web = await startStandIn({ '/': redirectTo('/next'), '/next': 'Secret' });
  const resolve = vi.fn(resolveStandIn).mockImplementationOnce(resolveStandIn);
  resolve.mockResolvedValueOnce([{ address: '127.0.0.2', family: 4 }]);
  expect(await startFetcher({}, { resolve }).causeOf(web.at('/', 'fickle.test'))).toBe('private');
  web.pages['/'] = redirectTo(web.at('/next', '127.0.0.2'));
  expect(await startFetcher().causeOf(web.at('/'))).toBe('private');
  expect(web.requests.map(({ url }) => url)).toEqual(['/', '/']);
});

test('it tells where redirects ended and whether they left the host, and carries no cookie along', async () => {
  const web = await startStandIn({ '/end': 'Here' });
  web.pages['/near'] = (response) => response.writeHead(301, { location: '/end', 'set-cookie': 'a=1' }).end();
  web.pages['/far'] = redirectTo(web.at('/back', 'other.test'));
  web.pages['/back'] = redirectTo(web.at('/end'));
  const { get } = startFetcher();
  const [near, far] = [await get(web.at('/near')), await get(web.at('/far'))];
  expect([near.url.href, near.hasLeftHost, await textOf(near)]).toEqual([web.at('/end'), false, 'Here']);
  expect([far.url.href, far.hasLeftHost]).toEqual([web.at('/end'), true]);
  expect(web.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
});

test('a loop, a huge reply, a compression bomb and other faults each end with their cause', async () => {
  const web = await startStandIn({
    '/loop': redirectTo('/loop'),
    '/scheme': redirectTo('data:text/html,Hello'),
    '/huge': (response) => response.write(Buffer.alloc(100_000)),
    '/bomb': (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(500_000))),
    '/cut': (response) => response.destroy(),
  });
  const { causeOf, get } = startFetcher();
  const paths = ['/loop', '/scheme', '/huge', '/bomb', '/cut', '/missing'];
  expect(await Promise.all(paths.map((path) => causeOf(web.at(path))))).toEqual([
    ...['redirects', 'redirects', 'tooLarge', 'tooLarge', 'noConnection', 'status'],
  ]);
  expect(web.requests.filter(({ url }) => url === '/loop')).toHaveLength(6);
  expect(await causeOf(web.at('/').replace('http', 'https'))).toBe('certificate');
  expect(await causeOf(web.at('/', 'nowhere.invalid'))).toBe('noHost');
  expect((await get(web.at('/huge'), { mayBeCut: true })).bytes).toHaveLength(1000);
});

test('a reply that never starts, or never ends, runs out of time', async () => {
  const web = await startStandIn({ '/mute': () => {}, '/drip': (response) => response.write('a') });
  const { causeOf } = startFetcher({}, { patience: 200 });
  expect([await causeOf(web.at('/mute')), await causeOf(web.at('/drip'))]).toEqual(['slow', 'slow']);
});

test('a host is asked for one thing at a time, and other hosts do not wait for it', async () => {
  const held = heldPage();
  const web = await startStandIn({ '/first': held.page, '/second': '2', '/other': '3' });
  const { get } = startFetcher();
  const both = Promise.all([get(web.at('/first')), get(web.at('/second'))]);
  await held.arrival;
  await get(web.at('/other', 'other.test'));
  await held.answer();
  await both;
  expect(web.requests.map(({ url }) => url)).toEqual(['/first', '/other', '/second']);
});

test('closing ends the requests that run and those that wait, and blames no site', async () => {
  const held = heldPage();
  const web = await startStandIn({ '/': held.page, '/before': 'Hello' });
  const { get, close } = startFetcher({}, { patience: DAY });
  await get(web.at('/before'), { maxBytes: 0 });
  const results = Promise.allSettled([get(web.at('/')), get(web.at('/'))]);
  await held.arrival;
  await close();
  expect((await results).map(({ reason }) => reason.code)).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
});

test('switched off, it asks nobody and says why', async () => {
  const web = await startStandIn({ '/': 'Hello' });
  await expect(startFetcher({ isOn: false }).get(web.at('/'))).rejects.toThrow('PLAZA_FETCH=off');
  expect(web.requests).toEqual([]);
});

test.for([
  ['text/html; charset=GBK', '<title>天气预报</title>', 'gbk'],
  ['text/html', '<meta charset="gb2312"><title>天气预报</title>', 'gbk'],
  ['text/html', '<meta charset="big5"><title>天氣預報</title>', 'big5'],
  ['text/html', '<meta charset="shift_jis"><title>天気予報です</title>', 'shift_jis'],
  ['text/xml', '<?xml version="1.0" encoding="ISO-8859-1"?><title>Météo</title>', 'latin1'],
  ['text/html', '<title>天气</title>', 'utf8'],
  ['text/html; charset=nonsense', '<title>天气</title>', 'utf8'],
])('%s with %s is read rightly', async ([contentType, text, encoding]) => {
  expect(await textOf({ contentType, bytes: iconv.encode(text, encoding) })).toBe(text);
});
