import { mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openAsUser } from '../../test-support/open';
import { app, release, server } from '../../test-support/server';

test('an update shows on the tab bar and in Messages, until its page has shown it', async () => {
  const mark = vi.fn(() => null);
  const isRead = () => mark.mock.calls.length > 0;
  server.use(
    mockCall('getUnreadCounts', () => ({ user: 0, publisher: 0, system: 0, updates: isRead() ? 0 : 1 })),
    mockCall('listUpdates', () =>
      pageOf([{ id: 9, app, release: { ...release, notes: '**Dark** mode' }, isRead: isRead() }]),
    ),
    mockCall('markUpdatesRead', mark),
    ...['listSystemMessages', 'listUserChats'].map((name) => mockCall(name, () => pageOf([]))),
  );
  const user = openAsUser('/Chat/list');
  await within(await screen.findByRole('navigation')).findByRole('img', { name: '1 unread' });
  expect(mark).not.toHaveBeenCalled();
  await user.click(await screen.findByRole('link', { name: /^Updates.*1 unread/ }));

  const row = await screen.findByRole('link', { name: /Weather.*Dark mode.*2\.0.*New/ });
  expect(row.getAttribute('href')).toBe('/Detail/App/5?tab=releases&release=9');
  await waitFor(() => expect(mark.mock.lastCall?.[0]).toEqual({ upToId: 9 }));
  await user.click(screen.getByRole('button', { name: 'Back' }));
  await screen.findByRole('navigation');
  await waitFor(() => expect(screen.queryByRole('img', { name: '1 unread' })).toBeNull());
});
