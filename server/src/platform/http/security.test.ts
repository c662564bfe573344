import { expect, test } from 'vitest';
import { PASSWORD } from '../../test-support/cast';
import { fakeClients } from '../../test-support/clients';
import { outcome, outcomes, startSite, times } from '../../test-support/site';

const signIn = (plaza, headers = {}) =>
  plaza
    .guest()
    .request('POST', '/api/Account/login', { body: { username: 'admin', password: PASSWORD }, headers });

test('a write must come from the public address, an allowed origin, its own host or a script', async () => {
  const guest = (
    await startSite({
      PLAZA_PUBLIC_URL: 'https://plaza.example',
      PLAZA_ALLOWED_ORIGINS: 'https://app.example',
    })
  ).guest();
  const write = (origin) =>
    guest.request('POST', '/api/User/logout', {
      headers: { host: 'own.example:8080', ...(origin && { origin }) },
    });
  for (const origin of ['https://plaza.example', 'https://app.example', 'http://own.example:8080', undefined])
    expect((await write(origin)).status, origin).toBe(200);
  for (const origin of [
    'null',
    'https://other.example',
    'https://plaza.example.other.example',
    'http://own.example:9090',
    'http://plaza.example',
  ]) {
    const response = await write(origin);
    expect(
      [response.status, (await response.json()).code, response.headers.get('access-control-allow-origin')],
      origin,
    ).toEqual([403, 'BAD_ORIGIN', null]);
  }
  const preflight = await guest.request('OPTIONS', '/api/User/profile', {
    headers: {
      origin: 'https://app.example',
      'access-control-request-method': 'PUT',
      'access-control-request-headers': 'x-plaza-as',
    },
  });
  expect(Object.fromEntries(preflight.headers)).toMatchObject({
    'access-control-allow-origin': 'https://app.example',
    'access-control-allow-credentials': 'true',
    'access-control-allow-headers': 'x-plaza-as',
  });
});

test.for([
  ['plain HTTP', {}, false],
  ['an https public address', { PLAZA_PUBLIC_URL: 'https://plaza.example' }, true],
  ['a trusted proxy that says https', { PLAZA_TRUSTED_PROXIES: '127.0.0.1' }, true],
])('the cookie is HttpOnly and SameSite, and Secure as fits %s', async ([, variables, isSecure]) => {
  const [cookie] = (
    await signIn(await startSite(variables), { 'x-forwarded-proto': 'https' })
  ).headers.getSetCookie();
  expect(cookie.split('; ')).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Lax', 'Path=/']));
  expect(cookie.includes('; Secure')).toBe(isSecure);
});

test('every reply forbids foreign scripts and framing, and only the console may use inline styles', async () => {
  const guest = (await startSite({}, { clients: fakeClients() })).guest();
  for (const path of ['/', '/Home', '/admin/', '/api/site', '/api/missing', '/media/missing']) {
    const { headers } = await guest.request('GET', path);
    const policy = headers.get('content-security-policy');
    expect(policy.split('; '), path).toEqual(
      expect.arrayContaining(["script-src 'self'", "frame-ancestors 'none'"]),
    );
    expect(
      [
        policy.includes('unsafe-inline'),
        policy.includes('upgrade-insecure'),
        headers.get('x-content-type-options'),
      ],
      path,
    ).toEqual([path === '/admin/', false, 'nosniff']);
  }
});

test('a failure follows Accept-Language, and an unexpected one reveals nothing but is logged under its id', async () => {
  const plaza = await startSite();
  const get = (path, language) =>
    plaza.guest().request('GET', path, { headers: { 'accept-language': language } });
  expect(await (await get('/api/nothing', 'fr, zh-TW;q=0.8, en;q=0.5')).json()).toEqual({
    success: false,
    code: 'NOT_FOUND',
    message: '内容不存在或已下架。',
  });

  await plaza.query('alter table banners rename to moved');
  const response = await get('/api/banners?secret=hunter2', 'en-GB');
  expect([response.status, await response.json()]).toEqual([
    500,
    { success: false, code: 'INTERNAL', message: 'Something went wrong on our side. Try again later.' },
  ]);
  expect(plaza.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ msg: 'request failed', reqId: response.headers.get('x-request-id') }),
  );
  expect(plaza.logLines.join('')).not.toContain('hunter2');
});

test('an address is limited whatever it claims to be, but the profile and health calls never are', async () => {
  const guest = (await startSite({ PLAZA_RATE_LIMITS: 'on', PLAZA_ADDRESS_CALLS_PER_MINUTE: '3' })).guest();
  expect(await outcomes(times(3, () => guest.listApps()))).toEqual(['OK', 'OK', 'OK']);
  const refused = await guest.request('GET', '/api/AppItem/all', {
    headers: { 'x-forwarded-for': '192.0.2.1' },
  });
  expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true]);
  expect([await guest.getProfile(), await guest.getHealth()]).toEqual([null, { status: 'ok' }]);
});

test("one user's writes are limited, without touching their reads or anyone else", async () => {
  const plaza = await startSite({ PLAZA_RATE_LIMITS: 'on', PLAZA_USER_WRITES_PER_MINUTE: '2' });
  const [busy, other] = [await plaza.user(), await plaza.user()];
  expect(await outcomes(times(3, () => busy.clearFootprints()))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
  expect([await outcome(busy.getUserStats()), await outcome(other.clearFootprints())]).toEqual(['OK', 'OK']);
});

test('metrics exist only with a token, and only for its holder', async () => {
  const token = 'a-token-of-some-length';
  const read = (plaza, given) =>
    plaza.guest().request('GET', '/metrics', { headers: { authorization: `Bearer ${given}` } });
  expect((await read(await startSite(), '')).status).toBe(404);
  const plaza = await startSite({ PLAZA_METRICS_TOKEN: token });
  await outcome(plaza.guest().getApp({ id: 7 }));
  expect((await read(plaza, 'wrong')).status).toBe(404);
  expect((await (await read(plaza, token)).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'plaza_request_seconds_count{method="GET",route="/api/AppItem/:id",status="404"} 1',
      'plaza_event_streams 0',
    ]),
  );
});
