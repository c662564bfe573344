import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/time';
import { startMailServer } from '../../test-support/mail-server';
import { outcome, startSite } from '../../test-support/site';
import { finishJobs } from '../../test-support/upkeep';

const subjectOf = ({ head }) =>
  /^Subject: =\?UTF-8\?Q\?(.*?)_=C2=B7/s
    .exec(head.slice(head.indexOf('Subject:')).replace(/\?=\r\n =\?UTF-8\?Q\?/g, ''))?.[1]
    .replaceAll('_', ' ');

async function prepare() {
  const { mails, variables } = await startMailServer();
  const plaza = await startSite({ ...variables, PLAZA_PUBLIC_URL: 'https://plaza.example' });
  const [user, owner] = [await plaza.user('Ann'), await plaza.publisher('Pine')];
  const app = await plaza.app({ title: 'Notes' }, owner);
  await finishJobs(plaza);
  mails.length = 0;
  return {
    plaza,
    user,
    owner,
    id: app.applicationId,
    /** The mail that goes out within that time. */
    async mailAfter(milliseconds, site = plaza) {
      site.advance(milliseconds);
      await finishJobs(site);
      return mails.splice(0);
    },
  };
}

test('mail is off until it is chosen, and needs an address and a sender', async () => {
  const { user, owner, id, mailAfter } = await prepare();
  expect(await owner.getMailChoices()).toEqual({ chat: false, review: false, digest: false, obstacle: null });
  await user.sendToPublisher({ publisherId: owner.publisherId, content: 'Hello' });
  await user.rateApp({ id, rating: 4 });
  expect(await mailAfter(DAY)).toEqual([]);

  const unsent = await (await startSite()).user();
  expect([
    (await unsent.getMailChoices()).obstacle,
    await outcome(unsent.updateMailChoices({ chat: true })),
  ]).toEqual(['noSender', 'CONFLICT']);
});

test('a run of unread messages brings one mail, without their words, and a chat that was read brings none', async () => {
  const { user, owner, mailAfter } = await prepare();
  const write = () => user.sendToPublisher({ publisherId: owner.publisherId, content: 'A secret' });
  await owner.updateMailChoices({ chat: true });
  await write();
  await owner.publisherMarkAllRead({ userId: user.userId });
  expect(await mailAfter(11 * MINUTE)).toEqual([]);

  await write();
  await write();
  expect(await mailAfter(9 * MINUTE)).toEqual([]);
  const mails = await mailAfter(2 * MINUTE);
  expect(mails.map((mail) => [mail.to, subjectOf(mail)])).toEqual([[[owner.email], 'Ann wrote to you']]);
  expect(mails[0].body).toContain(`https://plaza.example/Chat/${user.userId}?as`);
  expect(mails[0].body).not.toContain('A secret');
  await write();
  expect(await mailAfter(DAY)).toEqual([]);
});

test('the queue outlasts a restart and a refusal, and one click stops that kind of mail', async () => {
  const { plaza, user, owner, id, mailAfter } = await prepare();
  const admin = await plaza.admin();
  await owner.updateMailChoices({ review: true, chat: true });
  await admin.adminChangeContact({ id: owner.userId, email: 'gone@example.com' });
  await user.rateApp({ id, rating: 4 });
  expect(await mailAfter(0)).toEqual([]);
  await admin.adminChangeContact({ id: owner.userId, email: 'back@example.com' });

  const restarted = await startSite(plaza.variables);
  const [mail, ...others] = await mailAfter(6 * MINUTE, restarted);
  expect([mail.to, others, await mailAfter(DAY, restarted)]).toEqual([['back@example.com'], [], []]);
  expect(mail.head).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

  const path = /List-Unsubscribe:\s*<https:\/\/plaza\.example(.*?)>/.exec(mail.head)[1];
  const click = {
    body: 'List-Unsubscribe=One-Click',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  };
  expect((await plaza.guest().request('POST', path, click)).status).toBe(200);
  expect(await plaza.query('select review, chat from "mailChoices"')).toEqual([
    { review: false, chat: true },
  ]);
});

test('the weekly digest names each update once, and a quiet week brings none', async () => {
  const { plaza, user, owner, id, mailAfter } = await prepare();
  await user.follow({ publisherId: owner.publisherId });
  await owner.createRelease({ id, version: '1.0' });
  await user.updateMailChoices({ digest: true });
  await owner.createRelease({ id, version: '1.1' });
  const versionsAfter = async (days) =>
    (await mailAfter(days * DAY)).map(({ body }) => body.match(/Notes \d\.\d/g));

  expect([await versionsAfter(6), await versionsAfter(1), await versionsAfter(7)]).toEqual([
    [],
    [['Notes 1.1']],
    [],
  ]);
  await owner.createRelease({ id, version: '1.2' });
  expect(await versionsAfter(7)).toEqual([['Notes 1.2']]);
  await user.updateMailChoices({ digest: false });
  expect(await plaza.query('select id from "mailQueue"')).toEqual([]);
});
