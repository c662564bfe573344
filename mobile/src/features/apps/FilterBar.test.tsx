import { failWith, held, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { queryClient } from '../../lib/api';
import { open } from '../../test-support/open';
import { app, category, noFacets, server } from '../../test-support/server';

const facets = {
  ...noFacets,
  platform: [{ value: 'android', count: 4 }],
  pricing: [{ value: 'free', count: 3 }],
  tag: [{ value: 'Rain', count: 1 }],
};

function mockList() {
  const list = vi.fn(() => pageOf([app]));
  server.use(
    mockCall('listApps', list),
    mockCall('getAppFacets', () => facets),
    mockCall('listCategories', () => pageOf([category(1, 'Tools')])),
  );
  return list;
}

const tap = async (user, name) => user.click(await screen.findByRole('button', { name }));

test('filters go into the address, combine with the category, and come off one by one', async () => {
  const list = mockList();
  const user = open('/Home?category=1');
  for (const name of ['Filters', 'Android 4', 'Free 3', 'Show 1 app']) await tap(user, name);
  expect(location.search).toBe('?category=1&platform=android&pricing=free');
  expect(list.mock.lastCall[0]).toMatchObject({ categoryId: 1, platform: 'android', pricing: 'free' });
  await tap(user, 'Remove the filter: Android');
  expect(location.search).toBe('?category=1&pricing=free');
});

test('a value from a link is shown as chosen, in any letter case and however rare', async () => {
  mockList();
  const user = open('/Home?tag=rain&license=Rare-1.0');
  await tap(user, 'Filters');
  const chosen = await screen.findAllByRole('button', { pressed: true, name: /^Ra/ });
  expect(chosen.map((chip) => chip.textContent.trim())).toEqual(['Rare-1.0', 'Rain 1']);
  await tap(user, 'Clear all');
  expect(location.search).toBe('');
});

test('a search from a narrowed list stays within it, until a filter is taken off', async () => {
  const list = mockList();
  server.use(
    ...['listPublishers', 'listPosts'].map((name) => mockCall(name, () => pageOf([]))),
    mockCall('countSearch', () => null),
  );
  const user = open('/Home?category=1&platform=android');
  await user.type(await screen.findByRole('searchbox'), 'rain{Enter}');
  await screen.findByRole('button', { name: 'Apps 1' });
  expect(list.mock.lastCall[0]).toMatchObject({ keyword: 'rain', categoryId: 1, platform: 'android' });
  await tap(user, 'Remove the filter: Tools');
  expect(location.search).toBe('?q=rain&platform=android');
});

test('the list does not wait for the counts, and a site without facts offers no filters', async () => {
  const counts = held(() => noFacets);
  mockList();
  server.use(mockCall('getAppFacets', counts.answer));
  open('/Home');
  await screen.findByRole('link', { name: /Weather/ });
  counts.release();
  await waitFor(() => expect(queryClient.getQueryData(['getAppFacets', {}])).toEqual(noFacets));
  expect(screen.queryByRole('button', { name: 'Filters' })).toBeNull();
});

test('counts that failed to load can be asked for again', async () => {
  mockList();
  server.use(mockCall('getAppFacets', () => failWith('RATE_LIMITED', 'Busy.')));
  const user = open('/Home');
  await tap(user, 'Filters');
  server.use(mockCall('getAppFacets', () => facets));
  await tap(user, 'Try again');
  expect(await screen.findByRole('button', { name: 'Android 4' })).toBeDefined();
});

test('a row shows rating, price and platforms', async () => {
  const platforms = ['web', 'ios', 'android', 'linux'];
  const rich = { ...app, ratingAverage: 4.56, ratingCount: 9, pricing: 'free', platforms };
  server.use(mockCall('listApps', () => pageOf([rich])));
  open('/Home');
  expect(await screen.findByRole('link', { name: /4\.6 stars\s*Free · Web \/ iOS \+2/ })).toBeDefined();
});
