import { calls } from '@plaza/shared-api';
import { expect, test, vi } from 'vitest';
import { keepHouse } from '../housekeeping';
import { DAY, MINUTE } from '../platform/time';
import { PASSWORD, picture } from '../test-support/cast';
import { sendCall } from '../test-support/contract-calls';
import { startSite, times } from '../test-support/site';
import { tourOf } from '../test-support/tour';
import { buildWorld } from '../test-support/world';

async function sendKeyed(agent, name, input, key = 'one') {
  const response = await sendCall(agent, name, input, { 'idempotency-key': key });
  return { status: response.status, ...(await response.json()) };
}

async function startWithComment(variables) {
  const plaza = await startSite(variables);
  const comment = { targetType: 'app', targetId: (await plaza.app()).applicationId, content: 'Hello' };
  return { plaza, user: await plaza.user(), comment };
}

const storedReplies = (plaza) => plaza.query('select * from "storedReplies"');

test('every POST that is sent again with its key gets the first reply, and changes nothing', async () => {
  const plaza = await startSite();
  const world = await buildWorld(plaza);
  const repeated = [];
  for (const { name, agent: own, prepare } of await tourOf(plaza, world)) {
    const input = await prepare();
    // Deleting an account ends the sign-in that a repeat would need.
    if (calls[name].method !== 'POST' || calls[name].neverReplayed || name === 'deleteMyAccount') {
      await sendCall(own, name, input);
      continue;
    }
    const agent = own.cookies.size > 0 ? own : world.reader;
    const first = await sendKeyed(agent, name, input, name);
    const stored = await plaza.dump();
    expect(first.status, name).toBe(200);
    expect(await sendKeyed(agent, name, input, name), name).toEqual(first);
    expect(await plaza.dump(), name).toEqual(stored);
    repeated.push(name);
  }
  expect(repeated).toEqual(
    expect.arrayContaining(['createComment', 'sendCode', 'uploadFile', 'applyImport']),
  );
  expect(plaza.codes.filter(({ to }) => to === '+8613800138000')).toHaveLength(1);
  expect(JSON.stringify(await storedReplies(plaza))).not.toMatch(new RegExp(`argon2|${PASSWORD}`));
});

test('the same request at the same moment, on two servers, is done once', async () => {
  const { plaza, user, comment } = await startWithComment();
  const twin = (await startSite(plaza.variables)).guest();
  twin.cookies.set('plaza_user', user.cookies.get('plaza_user'));
  const replies = await Promise.all(
    times(6, (index) => sendKeyed(index % 2 ? twin : user, 'createComment', comment)),
  );
  expect(replies).toEqual(times(6, () => ({ ...replies[0], status: 200 })));
  expect((await user.listComments(comment)).total).toBe(1);
});

test('a key belongs to one caller and one request', async () => {
  const { plaza, user, comment } = await startWithComment();
  const admin = await plaza.admin();
  const image = async (background) => ({ file: new Blob([await picture({ background }).png().toBuffer()]) });
  const account = { username: 'hired', role: 'ops', password: PASSWORD };
  for (const [agent, name, first, second] of [
    [user, 'createComment', comment, { ...comment, content: 'Other' }],
    [user, 'uploadFile', await image('red'), await image('blue')],
    [admin, 'createStaff', account, { ...account, password: `${PASSWORD}!` }],
  ]) {
    await sendKeyed(agent, name, first, name);
    expect(await sendKeyed(agent, name, second, name), name).toMatchObject({
      status: 409,
      code: 'KEY_REUSED',
    });
  }
  await sendKeyed(await plaza.user(), 'createComment', comment, 'createComment');
  expect((await user.listComments(comment)).total).toBe(2);
  expect(await sendKeyed(user, 'createComment', comment, 'k'.repeat(256))).toMatchObject({
    status: 400,
    message: expect.stringContaining('255'),
  });
});

test('a failure is not stored, whether it comes before the commit or after it', async () => {
  const { plaza, user, comment } = await startWithComment();
  expect((await sendKeyed(user, 'createComment', { ...comment, targetId: 99 })).status).toBe(404);
  expect((await sendKeyed(user, 'createComment', comment)).status).toBe(200);

  const upload = { file: new Blob([await picture().png().toBuffer()]) };
  vi.spyOn(plaza.site.storage, 'put').mockRejectedValueOnce(
    Object.assign(new Error('Full'), { code: 'ENOSPC' }),
  );
  expect((await sendKeyed(user, 'uploadFile', upload, 'two')).status).toBe(503);
  const { data } = await sendKeyed(user, 'uploadFile', upload, 'two');
  expect((await user.request('GET', data.url)).status).toBe(200);
});

test('a repeat that overtakes a failing upload is not told that it succeeded', async () => {
  const { plaza, user } = await startWithComment();
  const upload = { file: new Blob([await picture().png().toBuffer()]) };
  let repeat: unknown;
  vi.spyOn(plaza.site.storage, 'put').mockImplementationOnce(async () => {
    repeat = await sendKeyed(user, 'uploadFile', upload);
    throw Object.assign(new Error('Full'), { code: 'ENOSPC' });
  });
  expect((await sendKeyed(user, 'uploadFile', upload)).status).toBe(503);
  expect((await user.request('GET', repeat.data.url)).status).toBe(200);
  expect(await sendKeyed(user, 'uploadFile', upload)).toEqual(repeat);
});

test('a stored reply lasts a day, and leaves with the account', async () => {
  const { plaza, user, comment } = await startWithComment();
  const idOfComment = async (key) => (await sendKeyed(user, 'createComment', comment, key)).data.id;
  const first = await idOfComment('one');
  await idOfComment('two');
  plaza.advance(DAY - MINUTE);
  expect(await idOfComment('one')).toBe(first);
  plaza.advance(MINUTE);
  expect(await idOfComment('one')).not.toBe(first);
  await keepHouse(plaza.site);
  expect(await storedReplies(plaza)).toHaveLength(1);
  await sendKeyed(user, 'deleteMyAccount', {}, 'three');
  expect(await storedReplies(plaza)).toEqual([]);
});

test('a page that believes someone else is signed in can do nothing but ask who is', async () => {
  const plaza = await startSite();
  const tour = await tourOf(plaza, await buildWorld(plaza));
  const stored = await plaza.dump();
  const answered = [];
  for (const { name, agent, input } of tour.filter(({ agent }) => agent.cookies.size > 0)) {
    const response = await sendCall(agent, name, input, { 'x-plaza-caller': '999' });
    if (response.status === 200) answered.push(name);
    else expect(await response.json(), name).toMatchObject({ code: 'WRONG_CALLER' });
  }
  expect(answered.sort()).toEqual(['getCurrentStaff', 'getProfile']);
  expect(await plaza.dump()).toEqual(stored);
});

test("the caller's header is held against the cookie that the call uses", async () => {
  const plaza = await startSite();
  await plaza.user();
  const [user, admin] = [await plaza.user(), await plaza.admin()];
  const statusOf = async (agent, name, id) =>
    (await sendCall(agent, name, {}, { 'x-plaza-caller': String(id) })).status;
  user.cookies.set('plaza_staff', admin.cookies.get('plaza_staff'));
  expect([
    await statusOf(user, 'signOut', admin.staffId),
    await statusOf(user, 'staffSignOut', user.userId),
  ]).toEqual([409, 409]);
  expect([
    await statusOf(user, 'getUserStats', user.userId),
    await statusOf(user, 'getWaiting', admin.staffId),
  ]).toEqual([200, 200]);
  expect([
    await statusOf(plaza.guest(), 'listApps', 1),
    await statusOf(plaza.guest(), 'getUserStats', 1),
  ]).toEqual([200, 401]);
});
