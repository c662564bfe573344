import { schemas, successOf } from '@plaza/shared-api/schemas';
import { expect, test } from 'vitest';
import { MINUTE } from '../../platform/time';
import { sendCall } from '../../test-support/contract-calls';
import { outcome, startSite, times } from '../../test-support/site';
import { buildWorld, PRIVATE_TEXT, USER_TEXT } from '../../test-support/world';

const follow = (plaza, { token }) => sendCall(plaza.guest(), 'downloadMyData', { token });

test('my download has what I wrote and received, but no secret and nobody who reported me', async () => {
  const { reader } = await buildWorld(await startSite());
  const data = await reader.exportMyData();
  expect(data).toMatchObject({
    profile: [{ contact: reader.email }],
    comments: [{ content: USER_TEXT }],
    ratings: [
      { rating: 4, publisherId: 1 },
      { rating: 4, appId: 1 },
    ],
    follows: [{}],
    records: [{}],
    chatMessages: [{ content: expect.stringContaining(PRIVATE_TEXT) }, {}],
    cases: [],
    reports: [],
  });
  expect(JSON.stringify(data)).not.toMatch(/tokenHash|isDeletedByPublisher|publisherLastId/);
});

test('a download of many batches has each of my rows once, and nobody else’s', async () => {
  const plaza = await startSite();
  const [ann, bob, owner] = [await plaza.user(), await plaza.user(), await plaza.publisher()];
  for (const user of [ann, bob])
    await user.sendToPublisher({ publisherId: owner.publisherId, content: 'Hi' });
  await plaza.query(`insert into "chatMessages" ("chatId", sender, "createdAt", content)
    with recursive serial(n) as (select 0 union all select n + 1 from serial where n < 1199)
    select 1 + n % 2, 'user', (select min("createdAt") from "chatMessages"), '"' || n from serial order by n`);

  const reply = await (await sendCall(ann, 'exportMyData')).json();
  const { data } = successOf(schemas.exportMyData).parse(reply);
  expect(data.chatMessages.map(({ content }) => content)).toEqual(['Hi', ...times(600, (n) => `"${2 * n}`)]);
  expect((await owner.exportMyData()).publisherChatMessages).toHaveLength(1202);
});

test('a link gives the file to a browser with no cookie, for 5 minutes, and its token is kept nowhere', async () => {
  const plaza = await startSite();
  const { reader } = await buildWorld(plaza);
  const link = (await (await sendCall(reader, 'createDownloadLink', {}, { 'idempotency-key': 'a' })).json())
    .data;
  expect(link.expiresAt).toBe(plaza.timeIn(5 * MINUTE));
  const file = await follow(plaza, link);
  expect(file.headers.get('content-disposition')).toBe('attachment; filename="plaza-my-data.json"');
  expect(file.headers.get('cache-control')).toBe('no-store');
  expect(await file.json()).toEqual(await reader.exportMyData());
  const stored = [await plaza.dump(), await plaza.query('select * from "storedReplies"')];
  expect(JSON.stringify(stored)).not.toContain(link.token);

  plaza.advance(5 * MINUTE - 1);
  expect((await follow(plaza, link)).status).toBe(200);
  plaza.advance(1);
  expect((await follow(plaza, link)).status).toBe(404);
  expect(plaza.logLines.join('')).toContain('/api/User/export/file');
  expect(plaza.logLines.join('')).not.toContain(link.token);
});

test("a link's token is no cookie, and a cookie is no link", async () => {
  const plaza = await startSite();
  const [user, stranger] = [await plaza.user(), plaza.guest()];
  stranger.cookies.set('plaza_user', (await user.createDownloadLink()).token);
  expect(await outcome(stranger.getUserStats())).toBe('NOT_SIGNED_IN');
  expect((await follow(plaza, { token: user.cookies.get('plaza_user') })).status).toBe(404);
});

test.for([
  ['signs out', (user) => user.signOut()],
  ['deletes the account', (user) => user.deleteMyAccount()],
  [
    'gets another contact',
    ({ userId }, admin) => admin.adminChangeContact({ id: userId, email: 'new@example.com' }),
  ],
])('a link ends when its owner %s', async ([, leave]) => {
  const plaza = await startSite();
  const [user, other] = [await plaza.user(), await plaza.user()];
  const links = [await user.createDownloadLink(), await other.createDownloadLink()];
  await leave(user, await plaza.admin());
  expect([(await follow(plaza, links[0])).status, (await follow(plaza, links[1])).status]).toEqual([
    404, 200,
  ]);
});
