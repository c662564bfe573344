import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { languageStore } from '../../i18n/language';
import { open } from '../../test-support/open';
import { app, category, server, untranslated } from '../../test-support/server';
import { arrangementStore, DEFAULT_ARRANGEMENT } from './category-arrangement';

const listTools = mockCall('listCategories', () => pageOf([category(1, 'Tools')]));
const chipsOf = async (name) =>
  within(await screen.findByRole('group', { name }))
    .getAllByRole('button')
    .map((chip) => chip.textContent);

const banner = {
  id: 4,
  ...untranslated('title', 'Club'),
  ...untranslated('imageUrl', '/media/a.png'),
  link: '/Home/find',
  qrCodeImageUrl: '/media/b.png',
  startsAt: null,
  endsAt: null,
  displayOrder: 0,
};

afterEach(() => arrangementStore.set(DEFAULT_ARRANGEMENT));

test('a banner with a link and a QR image offers both', async () => {
  server.use(mockCall('listBanners', () => pageOf([banner])));
  open('/Home');
  const links = await screen.findAllByRole('link', { name: /Club/ });
  expect(links.map((link) => link.getAttribute('href'))).toEqual(['/Home/find', '/QrCode?banner=4']);
});

test('categories that failed to load can be asked for again', async () => {
  server.use(mockCall('listCategories', () => failWith('RATE_LIMITED', 'Busy.')));
  const user = open('/Home');
  const retry = await screen.findByRole('button', { name: 'Try again' });
  server.use(listTools);
  await user.click(retry);
  await screen.findByRole('button', { name: 'Tools' });
});

test('hiding the chosen category goes back to all', async () => {
  server.use(listTools);
  const user = open('/Home?category=1');
  await user.click(await screen.findByRole('button', { name: 'Home settings' }));
  await user.click(await screen.findByRole('checkbox', { name: 'Tools' }));
  await screen.findByRole('button', { name: 'All', pressed: true });
  expect(screen.queryByRole('button', { name: 'Tools' })).toBeNull();
});

test('a hidden category that the address names has its chip', async () => {
  server.use(listTools);
  arrangementStore.set({ order: [], hidden: [1] });
  open('/Home?category=1');
  await screen.findByRole('button', { name: 'Tools', pressed: true });
});

test("a banner has the reader's title and image", async () => {
  languageStore.set('zh-CN');
  server.use(
    mockCall('listBanners', () => pageOf([{ ...banner, titleZh: '社群', imageUrlZh: '/media/zh.png' }])),
  );
  open('/Home');
  expect((await screen.findByRole('link', { name: '社群' })).querySelector('img').src).toContain(
    '/media/zh.png',
  );
});

test('each shelf leads to its whole list, and a chosen category has none', async () => {
  const shelves = [
    { id: 'a', ...untranslated('title', 'Picks'), collectionId: 2, sort: null, apps: [app] },
    { id: 'b', ...untranslated('title', 'Best'), collectionId: null, sort: 'rating', apps: [app] },
  ];
  server.use(
    listTools,
    mockCall('listShelves', () => shelves),
  );
  const user = open('/Home');
  const links = await screen.findAllByRole('link', { name: 'See all' });
  expect(links.map((link) => link.getAttribute('href'))).toEqual(['/Collection/2', '/Home?sort=rating']);
  await user.click(screen.getByRole('button', { name: 'Tools' }));
  await screen.findByRole('heading', { level: 1, name: 'Tools' });
  expect(screen.queryByRole('region', { name: 'Picks' })).toBeNull();
});

test('of eighty categories, Home shows eight and those that the reader adds', async () => {
  const many = Array.from({ length: 80 }, (_, index) => category(index + 1, `Kind ${index + 1}`));
  server.use(mockCall('listCategories', () => pageOf(many)));
  const user = open('/Home');
  expect(await chipsOf('Categories')).toHaveLength(9);
  await user.click(screen.getByRole('button', { name: 'Home settings' }));
  await user.click(await screen.findByLabelText('Kind 70'));
  expect((await chipsOf('Categories')).slice(-2)).toEqual(['Kind 8', 'Kind 70']);
});

test('all categories lead to a subcategory, whose page offers its parent and its siblings', async () => {
  const empty = { ...category(4, 'Cards', 1), appCount: 0 };
  server.use(
    mockCall('listCategories', () =>
      pageOf([category(1, 'Games'), category(2, 'Chess', 1), category(3, 'Go', 1), empty]),
    ),
    mockCall('listCollections', () => pageOf([])),
  );
  const user = open('/Home');
  await user.click(await screen.findByRole('link', { name: 'All categories' }));
  await user.click(await screen.findByRole('link', { name: 'Chess 2' }));
  await screen.findByRole('heading', { level: 1, name: 'Chess' });
  expect(await chipsOf('Categories')).toEqual(['All', 'Games']);
  expect(await chipsOf('Subcategories')).toEqual(['All', 'Chess', 'Go']);
});

test.each([
  ['tag=rain', 'Tagged “rain”'],
  ['platform=android', 'Android apps'],
  ['license=MIT', 'Apps under MIT'],
  ['alternativeTo=Notion&pricing=free', 'Alternatives to Notion'],
  ['sort=rating', 'Top rated'],
  ['platform=toaster', 'Plaza'],
])('the list at ?%s is headed %s', async (query, heading) => {
  open(`/Home?${query}`);
  expect((await screen.findByRole('heading', { level: 1 })).textContent).toBe(heading);
});
