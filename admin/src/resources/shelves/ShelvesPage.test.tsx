import { mockCall } from '@plaza/shared-api/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, it } from 'vitest';
import { app } from '../../test-support/catalogue';
import { openAt } from '../../test-support/open';
import { quietSite, server, signedInAs } from '../../test-support/server';
import type { Shelf } from './shelves';

let stored: Shelf[];

const previewed = (): string[] => [...document.querySelectorAll('h3')].map(({ textContent }) => textContent);

beforeEach(() => {
  const shelf = {
    title: '',
    titleZh: null,
    titleEn: null,
    collectionId: null,
    sort: null,
    apps: [app(1)],
    isOnHome: true,
  };
  stored = [
    { ...shelf, id: 'a', title: 'Picks', titleZh: '精选', collectionId: 1 },
    { ...shelf, id: 'b', sort: 'rating', apps: [] },
    { ...shelf, id: 'c', sort: 'newest' },
  ];
  quietSite();
  signedInAs('ops');
  server.use(
    mockCall('adminListShelves', () => stored),
    mockCall('switchShelf', ({ id, isOnHome }) => {
      stored = stored.map((each) => (each.id === id ? { ...each, isOnHome } : each));
      return null;
    }),
    mockCall('reorderShelves', ({ ids }) => {
      stored = ids.map((id) => stored.find((each) => each.id === id));
      return null;
    }),
  );
  openAt('/shelves');
});

it('previews in either language only what Home would show', async () => {
  expect((await screen.findByText(/Home leaves it out/)).closest('li').textContent).toContain('Top rated');
  expect(previewed()).toEqual(['Picks', 'New']);
  await userEvent.click(screen.getByLabelText('Show New on Home'));
  await userEvent.click(screen.getByText('Chinese'));
  await waitFor(() => expect(previewed()).toEqual(['精选']));
});

it('adds up quick moves', async () => {
  (await screen.findByLabelText('Move Picks')).focus();
  await userEvent.keyboard('{ArrowDown}{ArrowDown}');
  await waitFor(() => expect(previewed()).toEqual(['New', 'Picks']));
  expect(stored.map(({ id }) => id)).toEqual(['b', 'c', 'a']);
});
