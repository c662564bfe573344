import { PassThrough } from 'node:stream';
import { calls } from '@plaza/shared-api';
import { expect, test, vi } from 'vitest';
import { productCalls, sendCall } from '../test-support/contract-calls';
import { listenTo } from '../test-support/events';
import { outcome, startSite } from '../test-support/site';

const MISSING = 999_999;
const parameters = {
  id: MISSING,
  applicationId: MISSING,
  categoryId: MISSING,
  messageId: MISSING,
  publisherId: MISSING,
  userId: MISSING,
  queue: 'case',
  recordType: 'like',
};
const pathFields = (name) =>
  Object.fromEntries(Object.entries(parameters).filter(([key]) => calls[name].path.includes(`{${key}}`)));

async function suspendedUser(plaza) {
  const user = await plaza.user();
  await (await plaza.admin()).setUserStatus({ userId: user.userId, status: 'suspended', reason: 'Spam' });
  return user;
}

const callers = [
  { kind: 'a guest', audiences: [], make: (plaza) => plaza.guest() },
  { kind: 'a user', audiences: ['user'], make: (plaza) => plaza.user() },
  { kind: 'an applicant', audiences: ['user'], make: (plaza) => plaza.applicant() },
  { kind: 'a suspended user', audiences: ['user'], isSuspended: true, make: suspendedUser },
  { kind: 'a publisher', audiences: ['user', 'pub'], make: (plaza) => plaza.publisher() },
  { kind: 'a moderator', audiences: ['staff', 'mod'], make: (plaza) => plaza.staff('moderator') },
  { kind: 'ops', audiences: ['staff', 'ops'], make: (plaza) => plaza.staff('ops') },
  { kind: 'an admin', audiences: ['staff', 'mod', 'ops', 'admin'], make: (plaza) => plaza.staff('admin') },
];

const openStream = async (plaza, agent) => listenTo(await plaza.listen(), agent);

const cookieFor = (audience) => (audience === 'user' || audience === 'pub' ? 'user' : 'staff');

function declared({ who, whileSuspended }, { audiences, isSuspended }) {
  if (who.includes('any')) return 'admitted';
  if (!audiences.some((own) => who.map(cookieFor).includes(cookieFor(own)))) return 401;
  if (isSuspended && !whileSuspended) return 403;
  return audiences.some((own) => who.includes(own)) ? 'admitted' : 403;
}

test.for(callers)('every call admits or refuses $kind as the contract declares', async (caller) => {
  const plaza = await startSite();
  const agent = await caller.make(plaza);
  const cookies = [...agent.cookies];
  // These end the sign-in, so they go last.
  const ending = ['deleteMyAccount', 'signOut', 'staffSignOut'];
  const found = {};
  for (const name of new Set([...productCalls.filter((call) => !ending.includes(call)), ...ending])) {
    for (const pair of cookies) agent.cookies.set(...pair);
    const response = await (calls[name].streams === 'events'
      ? openStream(plaza, agent)
      : sendCall(agent, name, pathFields(name)));
    found[name] =
      [401, 403].includes(response.status) || response.status >= 500 ? response.status : 'admitted';
  }

  const expected = Object.fromEntries(productCalls.map((name) => [name, declared(calls[name], caller)]));
  // Any user may make the call, but only a publisher gets into developer mode.
  if (expected.switchMode === 'admitted' && !caller.audiences.includes('pub')) expected.switchMode = 403;
  expect(found).toEqual(expected);
});

test('a suspended user keeps only the calls to read the reason, appeal, download and leave', () => {
  expect(productCalls.filter((name) => calls[name].whileSuspended).sort()).toEqual([
    'appeal',
    'createDownloadLink',
    'deleteMyAccount',
    'exportMyData',
    'listMySanctions',
  ]);
});

test('nothing under /admin is open to guests, users or publishers', () => {
  const open = productCalls.filter(
    (name) =>
      /\/admin\//.test(calls[name].path) &&
      calls[name].who.some((who) => ['any', 'user', 'pub'].includes(who)),
  );
  expect(open).toEqual([]);
});

test('a browser with both cookies acts as the user, unless X-Plaza-As says staff', async () => {
  const plaza = await startSite();
  const [author, other, admin] = [await plaza.user(), await plaza.user(), await plaza.admin()];
  const { applicationId } = await plaza.app();
  const { id } = await author.createComment({ targetType: 'app', targetId: applicationId, content: 'Mine' });
  expect((await sendCall(other, 'deleteComment', { id }, { 'x-plaza-as': 'staff' })).status).toBe(401);

  other.cookies.set('plaza_staff', admin.cookies.get('plaza_staff'));
  expect(await outcome(other.deleteComment({ id }))).toBe('FORBIDDEN');
  expect((await sendCall(other, 'deleteComment', { id }, { 'x-plaza-as': 'staff' })).status).toBe(200);
});

test("a user's token is worth nothing in the staff cookie, nor the other way round", async () => {
  const plaza = await startSite();
  const guest = plaza.guest();
  guest.cookies.set('plaza_staff', (await plaza.user()).cookies.get('plaza_user'));
  guest.cookies.set('plaza_user', (await plaza.admin()).cookies.get('plaza_staff'));
  expect(await outcome(guest.getCurrentStaff())).toBe('NOT_SIGNED_IN');
  expect(await outcome(guest.getUserStats())).toBe('NOT_SIGNED_IN');
});

test('checks run in the order 401, 403, 400, 404', async () => {
  const plaza = await startSite();
  const bad = { id: MISSING, approved: 'yes' };
  expect(await outcome(plaza.guest().reviewApplication(bad))).toBe('NOT_SIGNED_IN');
  expect(await outcome((await plaza.staff('ops')).reviewApplication(bad))).toBe('FORBIDDEN');
  const admin = await plaza.admin();
  expect(await outcome(admin.reviewApplication(bad))).toBe('INVALID_INPUT');
  expect(await outcome(admin.reviewApplication({ ...bad, approved: true, version: 1 }))).toBe('NOT_FOUND');
});

test('a write whose body arrives after its sender was suspended is refused', async () => {
  const plaza = await startSite();
  const user = await plaza.user();
  const payload = new PassThrough();
  const headers = {
    cookie: `plaza_user=${user.cookies.get('plaza_user')}`,
    'content-type': 'application/json',
  };
  const reply = plaza.http
    .inject({ method: 'PUT', url: '/api/User/profile', headers, payload })
    .then(({ statusCode }) => statusCode);
  payload.write('{"bio":');
  // The body is read only once the caller has been admitted.
  await vi.waitUntil(() => payload.readableLength === 0, { timeout: 30_000 });
  await (await plaza.admin()).setUserStatus({ userId: user.userId, status: 'suspended', reason: 'Spam' });
  payload.end('"Late"}');
  expect(await reply).toBe(403);
});
