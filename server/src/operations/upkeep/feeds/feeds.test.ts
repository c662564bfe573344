import { expect, test, vi } from 'vitest';
import { column } from '../../../test-support/site';
import { finishJobs, startUpkeep } from '../../../test-support/upkeep';
import { parseEntries } from './entries';
import { feedAddressOf } from './feed-address';
import { toMarkdown } from './to-markdown';

const entry = (title, day, notes = 'Notes', id = title) =>
  `<entry><id>${id}</id><title>${title}</title><updated>${day}T00:00:00Z</updated>
    <content type="html"><![CDATA[${notes}]]></content></entry>`;
const atom = (...entries) =>
  `<feed xmlns="http://www.w3.org/2005/Atom"><title>Releases</title>${entries.join('')}</feed>`;
const history = [entry('v1.1', '2029-06-01'), entry('v1.0', '2029-01-01')];

async function startWithFeed() {
  const upkeep = await startUpkeep({ '/feed': atom(...history) });
  const { plaza, web, admin } = upkeep;
  const app = await plaza.app({ link: web.at('/'), feedUrl: web.at('/feed') });
  const announced = vi.fn();
  await plaza.site.database.listen((event) => event.type === 'release' && announced(event.appId));
  const publish = (...entries) => Object.assign(web.pages, { '/feed': atom(...entries, ...history) });
  const versions = () => column(admin.listReleases({ id: app.applicationId }), 'version');
  return { ...upkeep, app, announced, publish, versions };
}

test('a first read takes only the newest entry; a new entry becomes one release, which followers hear of', async () => {
  const { plaza, admin, app, nextDay, announced, publish, versions } = await startWithFeed();
  const fan = await plaza.user();
  await fan.addRecord({ recordType: 'favorite', targetType: 'app', targetId: app.applicationId });
  await admin.updateUpkeep({ readsFeeds: true });
  await finishJobs(plaza);
  expect(await versions()).toEqual(['v1.1']);
  expect((await fan.listUpdates()).total).toBe(0);

  publish(
    entry(
      'Weather v1.2 is out',
      '2030-01-16',
      '<h2>Fixes</h2><ul><li>One &amp; two</li></ul><script>x()</script>',
    ),
  );
  await nextDay();
  await nextDay();
  expect(await versions()).toEqual(['v1.2', 'v1.1']);
  expect((await fan.listUpdates()).data).toMatchObject([{ release: { notes: '### Fixes\n\n- One & two' } }]);
  await vi.waitFor(() => expect(announced.mock.calls).toEqual([[app.applicationId]]));
  expect(await fan.getApp({ id: app.applicationId })).not.toHaveProperty('feedUrl');
  await plaza.expectSound();
});

test('a version that was deleted, is there already or was retitled makes no release', async () => {
  const { admin, app, run, publish, versions } = await startWithFeed();
  const id = app.applicationId;
  await admin.deleteRelease(await admin.createRelease({ id, version: '1.1' }));
  await run('feeds');
  await admin.createRelease({ id, version: '1.2' });
  publish(entry('v1.3', '2030-01-03', 'Notes', 'third'), entry('v1.2', '2030-01-02'));
  await run('feeds');
  expect(await versions()).toEqual(['1.2', 'v1.3']);

  await admin.deleteRelease((await admin.listReleases({ id })).data[1]);
  publish(entry('v1.3.0', '2030-01-03', 'Notes', 'third'), entry('v1.3', '2030-01-04', 'Notes', 'again'));
  expect((await run('feeds')).changedCount).toBe(0);
  expect(await versions()).toEqual(['1.2']);
});

test('watched words hold an entry for a moderator, or refuse it', async () => {
  const { admin, run, publish, versions } = await startWithFeed();
  await admin.createWatchedWord({ word: 'casino', action: 'hold' });
  await admin.createWatchedWord({ word: 'lottery', action: 'refuse' });
  await run('feeds');
  publish(entry('v1.3', '2030-01-03', 'A lottery'), entry('v1.2', '2030-01-02', 'A casino'));
  await run('feeds');
  expect(await versions()).toEqual(['v1.1']);
  const { data: cases } = await admin.listCases();
  expect(cases).toMatchObject([{ kind: 'held', targetType: 'release' }]);
  await admin.decideCase({ ...cases[0], decision: 'dismiss' });
  expect(await versions()).toEqual(['v1.2', 'v1.1']);
});

test('ops see why a feed failed, and a failure does not use up the first read', async () => {
  const { web, app, run, publish, versions, healthOf } = await startWithFeed();
  web.pages['/feed'] = '<html>Not found</html>';
  await run('feeds');
  expect((await healthOf(app)).feed).toMatchObject({ url: web.at('/feed'), fault: { cause: 'notFeed' } });
  publish(entry('v9.0', '2099-01-01'));
  await run('feeds');
  expect(await versions()).toEqual(['v9.0']);
  expect((await healthOf(app)).feed.fault).toBeNull();
});

test.for([
  ['<title>Spring cleaning</title><link>https://forge.test/a/b/releases/tag/app%402.0</link>', 'app@2.0'],
  ['<title>Tool 3.1.4-rc.1 released.</title>', '3.1.4-rc.1'],
  ['<title>Tool 2.0 Beta 2</title>', '2.0 Beta 2'],
  ['<title>新版本1.5发布</title>', '1.5'],
  ['<title>Nightly\n build</title>', 'Nightly build'],
])('the RSS item %s has the version %s', async ([item, version]) => {
  const rss = `<rss version="2.0"><channel><title>T</title><item>${item}</item></channel></rss>`;
  expect(await parseEntries(rss, 'https://forge.test/')).toMatchObject([{ version }]);
});

test('notes keep their structure and their http links, and no markup', () => {
  const html = `<p>See <a href="/pull/1">#1</a>, <a href="javascript:x()">this</a> and <b>a*b</b>.<img src="x"></p>
    <ul>\n<li>Run <code>a_b</code>\n<ul><li>Inner</li></ul></li>\n<li>Next</li></ul>`;
  expect(toMarkdown(html, 'https://forge.test/feed')).toBe(
    'See [#1](<https://forge.test/pull/1>), this and **a\\*b**.\n\n- Run `a_b`\n  - Inner\n- Next',
  );
  expect(toMarkdown('<div>'.repeat(100_000), 'https://forge.test/')).toBe('');
});

// These addresses are only rewritten, never fetched.
test.for([
  ['https://github.com/a/b.git', 'https://github.com/a/b/releases.atom'],
  ['https://www.github.com/a/b/tree/main', 'https://github.com/a/b/releases.atom'],
  ['https://codeberg.org/a/b/', 'https://codeberg.org/a/b/releases.atom'],
  ['https://gitlab.com/a/b/c/-/tree/main', 'https://gitlab.com/a/b/c/-/releases.atom'],
  ['https://github.com/a', undefined],
  ['https://github.com/sponsors/a', undefined],
  ['https://github.com.forge.test/a/b', undefined],
])('the source %s has the feed %s', ([url, feed]) => {
  expect(feedAddressOf({ feedUrl: null, link: 'https://app.test/', links: [{ kind: 'source', url }] })).toBe(
    feed,
  );
});
