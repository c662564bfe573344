import { expect, test } from 'vitest';
import { keepHouse } from '../../housekeeping';
import { DAY } from '../../platform/time';
import { PROOF_FILE, startMakers } from '../../test-support/makers';
import { column, outcome } from '../../test-support/site';
import { redirectTo } from '../../test-support/stand-ins';

async function startWithOwner(link = 'https://www.pine.test/notes') {
  const makers = await startMakers();
  const owner = await makers.plaza.publisher();
  return { ...makers, owner, app: await makers.plaza.app({ title: 'Notes', link }, owner) };
}

test('a check says what it found in DNS and in the file, and either one proves', async () => {
  const { dns, web, owner, app, badgeOf } = await startWithOwner();
  const { id, value, recordName, fileUrl } = await owner.addDomain({ domain: 'HTTPS://Pine.test/about' });
  const check = async () => (await owner.checkDomain({ id })).findings;
  expect([recordName, fileUrl]).toEqual(['_plaza.pine.test', `https://pine.test${PROOF_FILE}`]);
  expect((await owner.addDomain({ domain: 'pine.test' })).value).toBe(value);

  expect(await check()).toEqual([
    expect.stringContaining('has no TXT record'),
    expect.stringContaining('error 404'),
  ]);
  dns.records[recordName] = ['plaza-verification=old'];
  web.pages[PROOF_FILE] = `<h1>Home</h1>\0 ${value}`;
  expect(await check()).toEqual([
    expect.stringContaining('reads “plaza-verification=old”'),
    expect.stringContaining('starts with “<h1>Home</h1> plaza-'),
  ]);
  dns.records[recordName] = 'fails';
  expect((await check())[0]).toContain('failed, or did not answer');
  expect(await badgeOf(app)).toBeNull();

  web.pages[PROOF_FILE] = `\uFEFF${value}\r\nanother line`;
  expect(await check()).toEqual([`${fileUrl} holds the value.`]);
  expect(await badgeOf(app)).toBe('pine.test');
  dns.records[recordName] = ['v=spf1', [value.slice(0, 9), value.slice(9)]];
  expect(await check()).toEqual(['The TXT record of _plaza.pine.test is right.']);
});

test('a redirect to another host proves nothing, even one that comes back', async () => {
  const { web, owner } = await startWithOwner();
  const { id, value } = await owner.addDomain({ domain: 'pine.test' });
  Object.assign(web.pages, { '/value': value, '/back': redirectTo('https://pine.test/value') });
  for (const target of ['https://other.test/value', 'https://other.test/back', 'http://pine.test/value']) {
    web.pages[PROOF_FILE] = redirectTo(target);
    expect(await owner.checkDomain({ id }), target).toMatchObject({
      state: 'unproved',
      findings: [expect.any(String), expect.stringContaining('proves nothing')],
    });
  }
  web.pages[PROOF_FILE] = redirectTo('/value');
  expect((await owner.checkDomain({ id })).state).toBe('proved');
});

test('one person’s value proves nothing for another, and a proof goes through the guarded client', async () => {
  const { plaza, owner, prove, web } = await startWithOwner();
  web.pages[PROOF_FILE] = (await prove(owner, 'pine.test')).value;
  const other = await plaza.user();
  const { id } = await other.addDomain({ domain: 'pine.test' });
  expect((await other.checkDomain({ id })).state).toBe('unproved');
  expect(await outcome(owner.checkDomain({ id }))).toBe('NOT_FOUND');

  plaza.site.settings.fetching.allowedRanges.length = 0;
  expect((await other.checkDomain({ id })).findings[1]).toContain('not a public address');
  const closed = await (await startMakers({ PLAZA_FETCH: 'off' })).plaza.user();
  expect(await outcome(closed.addDomain({ domain: 'pine.test' }))).toBe('CONFLICT');
});

test.for([
  'github.com',
  'https://github.com/pine',
  'github.io',
  'pine.sourceforge.net',
  'co.uk',
  '203.0.113.5',
])('%s cannot be proved', async (domain) => {
  const user = await (await startMakers()).plaza.user();
  await expect(user.addDomain({ domain })).rejects.toMatchObject({ errors: { domain: expect.any(String) } });
});

test.for([
  ['pine.test', 'https://notes.pine.test/', 'pine.test'],
  ['pine.github.io', 'https://pine.github.io/notes', 'pine.github.io'],
  ['pine.github.io', 'https://oak.github.io/pine.github.io', null],
  ['amazonaws.com', 'https://pine.s3.amazonaws.com/', null],
  ['mozilla.org', 'https://www.mozilla.org/firefox', 'mozilla.org'],
  ['mozilla.org', 'https://addons.mozilla.org/pine', null],
  ['p1ne.test', 'https://pine.test/', null],
  ['pine.test', 'https://notpine.test/', null],
  ['pine.test', 'https://pine.test.oak.test/', null],
  ['notes.pine.test', 'https://pine.test/', null],
])('proving %s gives the app at %s, and its publisher, the badge %s', async ([domain, link, badge]) => {
  const { owner, app, prove, badgeOf } = await startWithOwner(link);
  expect((await prove(owner, domain)).state).toBe('proved');
  const { verifiedDomain } = await owner.getPublisher({ id: owner.publisherId });
  expect([await badgeOf(app), verifiedDomain]).toEqual([badge, badge]);
});

test('the badge follows the link and the owner, and lists filter on it', async () => {
  const { plaza, admin, owner, app, prove, badgeOf } = await startWithOwner();
  const { applicationId } = app;
  await plaza.app({ title: 'Notes too', link: 'pine.test/other', tags: ['plain'] });
  expect((await owner.getAppFacets()).verified).toBeUndefined();
  const { id } = await prove(owner, 'pine.test');
  for (const filter of [{}, { keyword: 'notes' }, { categoryId: app.categoryId, sort: 'rating' }]) {
    const page = await owner.listApps({ ...filter, verified: true });
    expect([page.total, await column(page, 'verifiedDomain')]).toEqual([1, ['pine.test']]);
  }
  expect(await owner.getAppFacets({ verified: true })).toMatchObject({ tag: [], verified: [{ count: 1 }] });

  for (const [change, badge] of [
    [() => owner.updateMyApp({ applicationId, link: 'oak.test' }), null],
    [() => owner.updateMyApp({ applicationId, link: 'pine.test' }), 'pine.test'],
    [
      async () => admin.adminUpdateApp({ applicationId, publisherId: (await plaza.publisher()).publisherId }),
      null,
    ],
    [() => admin.adminUpdateApp({ applicationId, publisherId: owner.publisherId }), 'pine.test'],
    [() => owner.removeDomain({ id }), null],
  ]) {
    await change();
    expect(await badgeOf(app)).toBe(badge);
  }
  await plaza.expectSound();
});

test('a proof is checked monthly, and lapses after two failures in a row', async () => {
  const { plaza, dns, owner, app, prove, badgeOf, lastNoticeOf } = await startWithOwner();
  const { id, recordName, value } = await prove(owner, 'pine.test');
  async function after(days, records) {
    dns.records[recordName] = records;
    plaza.advance(days * DAY);
    await keepHouse(plaza.site);
    return [(await owner.listMyDomains())[0].state, await badgeOf(app)];
  }

  expect(await after(29, undefined)).toEqual(['proved', 'pine.test']);
  for (const _ of [1, 2]) expect((await owner.checkDomain({ id })).state).toBe('proved');
  expect(await after(2, undefined)).toEqual(['failing', 'pine.test']);
  expect((await lastNoticeOf(owner)).title).toBe('A domain failed its monthly check');
  expect(await after(31, [value])).toEqual(['proved', 'pine.test']);
  expect(await after(31, undefined)).toEqual(['failing', 'pine.test']);
  expect(await after(31, undefined)).toEqual(['unproved', null]);
  expect((await lastNoticeOf(owner)).title).toBe('A domain is no longer verified');
});

test('no name or summary can pass for the badge', async () => {
  const { plaza, owner, app } = await startWithOwner();
  const { applicationId } = app;
  const user = await plaza.user();
  for (const name of [
    'Pine ✔️',
    '✅ Pine',
    'Pine (Ｖｅｒｉｆｉｅｄ)',
    'Pine Verified · pine.test',
    '松果【官方认证】',
    'Pine veri\u200bfied',
  ]) {
    await expect(user.applyAsPublisher({ name, summary: 'S' }), name).rejects.toMatchObject({
      errors: { name: expect.stringContaining('badge') },
    });
    expect(await outcome(owner.updateMyApp({ applicationId, titleZh: name })), name).toBe('INVALID_INPUT');
  }
  expect(await outcome(plaza.app({ summary: '✓ Verified: pine.test' }, owner))).toBe('INVALID_INPUT');
  expect(
    await outcome(
      plaza.app({ title: 'Verified Voting', summary: '✓ Fast. Every backup is verified.' }, owner),
    ),
  ).toBe('OK');

  await (await plaza.admin()).adminUpdateApp({ applicationId, title: 'To-do ✓' });
  expect(await outcome(owner.updateMyApp({ applicationId, summary: 'Lists' }))).toBe('OK');
});
