import { mockCall, pageOf } from '@plaza/shared-api/testing';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { open, openAsUser } from '../../test-support/open';
import { app, publisher, server } from '../../test-support/server';
import { markMatches } from './mark-matches';

const nothing = () => pageOf([]);
const forgiven = (rows, searchedFor) => ({ ...pageOf(rows), searchedFor });

function mockSearch({ apps = () => pageOf([app]), publishers = nothing } = {}) {
  const list = vi.fn(apps);
  server.use(
    mockCall('listApps', list),
    mockCall('listPublishers', publishers),
    mockCall('listPosts', nothing),
    mockCall('countSearch', () => null),
  );
  return { keywords: () => list.mock.calls.flatMap(([{ keyword }]) => keyword ?? []) };
}

test.each([
  ['text editors', 'An editor of Texts, in context', 'An [editor] of [Texts], in context'],
  ['torrent', 'KTorrent, a BitTorrent client', 'K[Torrent], a Bit[Torrent] client'],
  ['gnu cash', 'GnuCash', '[GnuCash]'],
  ['ebook cafe', 'E-book Café', '[E-book Café]'],
  ['c++', 'Learn C++ and C', 'Learn [C++] and C'],
  ['天气', 'My天气 晴雨天气', 'My[天气] 晴雨[天气]'],
  ['(.*)', '<b>any</b> 😀', '<b>any</b> 😀'],
])('“%s” is marked in “%s”', (keyword, text, expected) => {
  const { container } = render(<p>{markMatches(keyword)(text)}</p>);
  for (const mark of container.querySelectorAll('mark')) mark.textContent = `[${mark.textContent}]`;
  expect(container.textContent).toBe(expected);
});

test('results follow typing on Home, but wait for an input method', async () => {
  const { keywords } = mockSearch();
  open('/Home');
  const box = await screen.findByRole('searchbox');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  fireEvent.compositionStart(box);
  fireEvent.change(box, { target: { value: 'tian' } });
  vi.advanceTimersByTime(1000);
  vi.useRealTimers();
  expect(location.search).toBe('');

  fireEvent.change(box, { target: { value: '天气' } });
  fireEvent.compositionEnd(box);
  await screen.findByRole('button', { name: 'Apps 1' });
  expect(keywords()).toEqual(['天气']);
  expect(screen.getByRole('searchbox')).toBe(box);
});

test('a forgiven search says so and marks what it found, and insisting lasts for that keyword only', async () => {
  mockSearch({ apps: ({ exact }) => (exact ? nothing() : forgiven([app], 'weather')) });
  const user = open('/Home/find?q=waether');
  await screen.findByText('Showing results for “weather”.');
  expect(document.querySelector('mark').textContent).toBe('Weather');
  await user.click(screen.getByRole('button', { name: 'Search for “waether” instead' }));
  await screen.findByText('Nothing found for “waether”');
  await user.type(screen.getByRole('searchbox'), 's');
  await screen.findByRole('button', { name: 'Search for “waethers” instead' });
});

test('a true match among publishers comes before a guess among apps, and hides a guess the other way round', async () => {
  const isAboutApps = ({ keyword }) => keyword === 'weather';
  mockSearch({
    apps: (input) => (isAboutApps(input) ? pageOf([app]) : forgiven([app], 'weather')),
    publishers: (input) => (isAboutApps(input) ? forgiven([publisher], 'feather') : pageOf([publisher])),
  });
  const user = open('/Home/find?q=feather');
  await screen.findByRole('button', { name: 'Publishers 1', pressed: true });
  await user.clear(screen.getByRole('searchbox'));
  await user.type(screen.getByRole('searchbox'), 'weather{Enter}');
  await screen.findByRole('button', { name: 'Publishers 0', pressed: false });
});

test('an empty box offers my recent searches, without half-typed ones, until I clear them', async () => {
  mockSearch();
  const user = openAsUser('/Home/find');
  const box = await screen.findByRole('searchbox');
  await user.type(box, 'chess{Enter}');
  await user.click(screen.getByRole('button', { name: 'Clear the search' }));
  expect(document.activeElement).toBe(box);
  await user.type(box, 'wea');
  await waitFor(() => expect(Object.values(localStorage).join()).toContain('"wea"'), { timeout: 10_000 });
  await user.type(box, 'ther{Enter}');
  await user.clear(box);
  const offered = async () =>
    [...(await screen.findByRole('region', { name: 'Recent searches' })).querySelectorAll('button span')].map(
      (chip) => chip.textContent,
    );
  expect((await offered()).slice(-2)).toEqual(['weather', 'chess']);
  expect(await offered()).not.toContain('wea');
  await user.click(screen.getByRole('button', { name: 'chess' }));
  await waitFor(() => expect(box.value).toBe('chess'));

  await user.clear(box);
  await user.click(await screen.findByRole('button', { name: 'Clear recent searches' }));
  expect(screen.queryByRole('region', { name: 'Recent searches' })).toBeNull();
});
