import { expect, test } from 'vitest';
import { column, outcome, startSite, times } from '../../test-support/site';

async function prepare() {
  const plaza = await startSite();
  const ops = await plaza.staff('ops');
  const latest = async ({ id }) => ({ id, version: (await ops.getSuggestion({ id })).version });
  return {
    plaza,
    ops,
    user: await plaza.user(),
    decide: async (suggestion, verdict) =>
      ops.decideSuggestion({ ...(await latest(suggestion)), ...verdict }),
    takeBack: async (suggestion) => ops.takeBackSuggestion(await latest(suggestion)),
  };
}

test('ops accept a suggested app after editing it, the user hears, and it can be taken back', async () => {
  const { plaza, ops, user, decide, takeBack } = await prepare();
  await plaza.app({ title: 'Older', link: 'http://www.pond.test/', isActive: false });
  const suggestion = await user.suggest({ title: 'pond', link: 'pond.test', note: 'Good' });
  expect(await ops.getSuggestion(suggestion)).toMatchObject({
    voices: [{ note: 'Good' }],
    duplicates: [{ title: 'Older' }],
  });
  await expect(decide(suggestion, { approved: true })).rejects.toMatchObject({
    errors: { categoryId: expect.any(String) },
  });

  const accept = () => decide(suggestion, { approved: true, title: 'Pond', categoryId: 1 });
  const { applicationId } = await accept();
  expect(await user.getApp({ id: applicationId })).toMatchObject({
    title: 'Pond',
    link: 'https://pond.test',
  });
  expect((await user.listSystemMessages()).data).toMatchObject([
    { title: 'Your suggestion was accepted', link: `/Detail/App/${applicationId}` },
  ]);
  expect(await outcome(accept())).toBe('ALREADY_DECIDED');

  await takeBack(suggestion);
  expect([(await user.listApps()).total, await column(user.listMySuggestions(), 'state')]).toEqual([
    0,
    ['pending'],
  ]);
  await user.rateApp({ id: (await accept()).applicationId, rating: 5 });
  expect(await outcome(takeBack(suggestion))).toBe('CONFLICT');
  await plaza.expectSound();
});

test('ten reports of one dead link are one item, and all ten hear of its correction', async () => {
  const { plaza, ops, decide, takeBack } = await prepare();
  const { applicationId, link, version } = await plaza.app();
  const users = await Promise.all(times(10, () => plaza.user()));
  const [first] = await Promise.all(users.map((user) => user.suggest({ applicationId, kind: 'brokenLink' })));
  await users[0].suggest({ applicationId, kind: 'brokenLink', link: 'moved.test' });
  expect((await ops.listSuggestions()).data).toMatchObject([{ kind: 'brokenLink', voiceCount: 10 }]);
  expect(await outcome(ops.decideSuggestion({ id: first.id, version: 1, approved: true }))).toBe(
    'STALE_VERSION',
  );

  await decide(first, { approved: true, link: 'moved.test', appVersion: version });
  expect((await ops.getApp({ id: applicationId })).link).toBe('https://moved.test');
  for (const user of users) expect((await user.listSystemMessages()).total).toBe(1);
  await takeBack(first);
  expect((await ops.getApp({ id: applicationId })).link).toBe(link);
  expect(await outcome(decide(first, { approved: true, isActive: false, appVersion: version }))).toBe(
    'STALE_VERSION',
  );
});

test('a user has ten open suggestions at most, and hears why one was declined', async () => {
  const { user, decide } = await prepare();
  const suggest = (number) => user.suggest({ title: 'App', link: `app${number}.test` });
  const first = await suggest(1);
  for (let number = 2; number <= 10; number++) await suggest(number);
  await expect(suggest(11)).rejects.toMatchObject({ message: expect.stringContaining('10 suggestions') });
  expect((await suggest(1)).id).toBe(first.id);

  expect(await outcome(decide(first, { approved: false }))).toBe('INVALID_INPUT');
  await decide(first, { approved: false, reason: '它不适合本站。' });
  expect((await user.listSystemMessages()).data[0].content).toContain('It does not fit this directory.');
  expect(await outcome(suggest(11))).toBe('OK');
});

test('a leaver’s words go, and a suggestion stays for as long as someone else makes it', async () => {
  const { plaza, ops, user } = await prepare();
  const { applicationId } = await plaza.app();
  await user.suggest({ applicationId, note: 'Alone' });
  await user.suggest({ title: 'First name', link: 'pond.test' });
  const other = await plaza.user();
  await other.suggest({ title: 'Second name', link: 'http://www.pond.test/' });
  await other.suggest({ applicationId, kind: 'discontinued' });

  await user.deleteMyAccount();
  await ops.adminDeleteApp({ applicationId });
  expect((await ops.listSuggestions()).data).toMatchObject([
    { title: 'Second name', voiceCount: 1 },
    { kind: 'discontinued', title: null },
  ]);
});
