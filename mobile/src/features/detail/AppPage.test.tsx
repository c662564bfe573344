import { mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { languageStore } from '../../i18n/language';
import { open, openAsUser } from '../../test-support/open';
import { app, profile, release, server, TIME } from '../../test-support/server';

const serve = (changes) => server.use(mockCall('getApp', () => ({ ...app, ...changes })));
const download = (platform) => ({ kind: 'download', platform, url: `https://${platform}.example/get` });

test.each([
  ['Linux; Android 14', 0, 'Download for Android android.example'],
  ['Linux; Android 10; HarmonyOS', 5, 'Download for Android android.example'],
  ['Macintosh; Intel Mac OS X', 5, 'Download for iOS ios.example'],
  ['Macintosh; Intel Mac OS X', 0, 'Download for macOS macos.example'],
  ['Windows NT 10.0', 0, 'Open · weather.example'],
])('on %s with %i touch points, the first offer is %s', async (userAgent, touchPoints, offer) => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
  vi.spyOn(navigator, 'maxTouchPoints', 'get').mockReturnValue(touchPoints);
  serve({ links: ['macos', 'ios', 'android'].map(download) });
  open('/Detail/App/5');
  const offers = await screen.findAllByRole('link', { name: /\.example/ });
  expect(offers[0].textContent).toBe(offer);
  expect(offers).toHaveLength(4);
});

test('a download names its platform in Chinese without stray spaces', async () => {
  languageStore.set('zh-CN');
  serve({ links: ['harmonyos', 'ios'].map(download) });
  open('/Detail/App/5');
  const offers = await screen.findAllByRole('link', { name: /^下载/ });
  expect(offers.map((offer) => offer.textContent)).toEqual([
    '下载鸿蒙版 harmonyos.example',
    '下载 iOS 版 ios.example',
  ]);
});

test('every fact links to the apps that share it', async () => {
  serve({ platforms: ['linux'], licenses: ['MIT'], tags: ['C++'], alternativeTo: ['A & B'] });
  open('/Detail/App/5');
  await screen.findByRole('region', { name: 'Information' });
  const targets = ['Tools', 'Linux', 'MIT', 'C++', 'A & B'].map(
    (name) => screen.getByRole('link', { name }).search,
  );
  expect(targets).toEqual([
    '?category=1',
    '?platform=linux',
    '?license=MIT',
    '?tag=C%2B%2B',
    '?alternativeTo=A+%26+B',
  ]);
});

test('a bare listing has only the sections that invite a first word', async () => {
  open('/Detail/App/5');
  await screen.findByText('Rate this app');
  await waitFor(() => expect(screen.queryByText('加载中...')).toBeNull());
  const sections = screen.getAllByRole('region').map((section) => section.getAttribute('aria-label'));
  expect(sections).toEqual(['Ratings and reviews', 'Comments']);
  expect(screen.queryByText(/^No .* yet/)).toBeNull();
});

test('the latest release reads in my language, and the history opens on request', async () => {
  languageStore.set('zh-CN');
  const latestRelease = { ...release, notes: 'Faster', notesZh: '**更快**了' };
  serve({ titleZh: '天气', latestRelease });
  server.use(mockCall('listReleases', () => pageOf([latestRelease, { ...release, id: 8, version: '1.0' }])));
  const user = open('/Detail/App/5');
  expect((await screen.findByText('更快')).tagName).toBe('STRONG');
  expect(screen.getByRole('heading', { level: 1 }).textContent).toBe('天气');
  expect(screen.queryByText('1.0')).toBeNull();
  await user.click(await screen.findByRole('button', { name: '1 个历史版本' }));
  expect(screen.getByRole('heading', { name: '1.0' })).toBeDefined();
});

test('a link to an old release marks it, however far down it is', async () => {
  serve({ latestRelease: release });
  server.use(
    mockCall('listReleases', () => pageOf([release], { total: 40, nextCursor: 'next' })),
    mockCall('getRelease', ({ id }) => ({ ...release, id, version: '0.1' })),
  );
  open('/Detail/App/5?tab=releases&release=2');
  expect((await screen.findByRole('heading', { name: '0.1' })).closest('[aria-current]')).not.toBeNull();
});

test("a rating goes to the app's own call", async () => {
  const given = { id: 1, rating: 4, comment: null, reply: null, helpfulCount: 0, isEdited: false };
  const rate = vi.fn(() => ({
    ...given,
    isReplyToEarlier: false,
    version: 1,
    user: profile,
    app,
    publisher: null,
    createdAt: TIME,
    updatedAt: TIME,
    moderation: 'visible',
    moderationReason: null,
    isHiddenWithAuthor: false,
  }));
  server.use(mockCall('rateApp', rate));
  const user = openAsUser('/Detail/App/5');
  await user.click(await screen.findByRole('button', { name: '4 stars' }));
  await user.click(within(await screen.findByRole('dialog')).getByRole('button', { name: 'Save my rating' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(rate.mock.calls[0][0]).toEqual({ id: 5, rating: 4, comment: null });
});

test.each([
  ['a short description is whole', 'One line.', false],
  ['a long description waits for a tap', '- A feature\n'.repeat(30), true],
])('%s', async (_, description, isClipped) => {
  serve({ description });
  open('/Detail/App/5');
  const about = await screen.findByRole('region', { name: 'About' });
  expect(within(about).queryByRole('button', { name: 'Read all' }) !== null).toBe(isClipped);
});
