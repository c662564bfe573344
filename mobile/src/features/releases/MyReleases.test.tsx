import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openAsUser } from '../../test-support/open';
import { app, myApp, release, server, TIME } from '../../test-support/server';

const mine = { ...release, app, moderation: 'visible', moderationReason: null, revision: 1, createdAt: TIME };
const listing = (...releases) => mockCall('listMyReleases', () => pageOf(releases));

async function openSheet(opener, ...handlers) {
  server.use(
    mockCall('getMyApp', () => myApp),
    ...handlers,
  );
  const user = openAsUser('/My/develop?app=5&tab=releases', { publisherId: 3 });
  await user.click(await screen.findByRole('button', { name: opener }));
  return user;
}

const setDate = (value) => fireEvent.change(screen.getByLabelText('Date'), { target: { value } });

test.each([
  ['today goes without a date', undefined, undefined],
  ['another day goes as that day', '2020-02-03', new Date('2020-02-03T12:00:00Z')],
])('a release of %s', async (_, typed, sent) => {
  const create = vi.fn(() => mine);
  const user = await openSheet('Announce a release', listing(), mockCall('createRelease', create));
  await user.type(screen.getByLabelText('Version'), '2.0');
  if (typed) setDate(typed);
  await user.click(screen.getByRole('button', { name: 'Announce' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(create.mock.calls[0][0].releasedAt).toEqual(sent);
});

test('a half-typed date does not pass for today', async () => {
  await openSheet('Announce a release', listing());
  setDate('');
  expect(screen.getByRole('alert').textContent).toBe('Enter the whole date.');
  expect(screen.getByRole('button', { name: 'Announce' }).disabled).toBe(true);
});

test('a correction over a newer one shows it first, and then sends only its own change', async () => {
  const update = vi.fn(({ revision }) => (revision === 2 ? mine : failWith('STALE_VERSION', 'Changed.')));
  const user = await openSheet('Edit 2.0', listing(mine), mockCall('updateRelease', update));
  await user.type(screen.getByLabelText('Version'), '.1');
  server.use(listing({ ...mine, notes: 'By ops', revision: 2 }));
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('By ops', { selector: 'dd' });
  await user.click(screen.getByRole('button', { name: 'Save mine anyway' }));
  await waitFor(() => expect(update.mock.lastCall[0]).toEqual({ id: 9, revision: 2, version: '2.0.1' }));
});

test('a removed release says why, and is deleted only after asking', async () => {
  const remove = vi.fn(() => mine);
  const removed = { ...mine, moderation: 'removed', moderationReason: 'Spam' };
  const user = await openSheet('Delete “2.0”?', listing(removed), mockCall('deleteRelease', remove));
  expect(screen.getByText('Reason: Spam')).toBeDefined();
  expect(remove).not.toHaveBeenCalled();
  await user.click(await screen.findByRole('button', { name: 'Delete' }));
  await waitFor(() => expect(remove.mock.lastCall?.[0]).toEqual({ id: 9 }));
});
