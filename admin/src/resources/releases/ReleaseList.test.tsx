import type { Row, StaffRole } from '@plaza/shared-api';
import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { cleanup, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, it, vi } from 'vitest';
import { release } from '../../test-support/catalogue';
import { openAt } from '../../test-support/open';
import { quietSite, server, signedInAs } from '../../test-support/server';

let stored: Row<'adminListReleases'>;

async function openDialog(role: StaffRole, action: string) {
  signedInAs(role);
  openAt('/releases');
  await userEvent.click(await screen.findByLabelText(action));
  return within(await screen.findByRole('dialog'));
}

beforeEach(() => {
  stored = release();
  quietSite();
  server.use(
    mockCall('adminListApps', () => pageOf([])),
    mockCall('adminListReleases', () => pageOf([stored])),
    mockCall('updateRelease', ({ revision, ...changes }) => {
      if (revision !== stored.revision) return failWith('STALE_VERSION', 'Changed meanwhile.');
      stored = { ...stored, ...changes, revision: revision + 1 };
      return stored;
    }),
  );
});

it('takes a release down by its revision, not its name', async () => {
  const moderate = vi.fn(() => null);
  server.use(mockCall('moderateItem', moderate));
  const dialog = await openDialog('moderator', 'Take down');
  await userEvent.type(dialog.getByLabelText(/^Reason/), 'Spam');
  await userEvent.click(dialog.getByText('Take down'));
  await screen.findByText('Taken down');
  expect(moderate.mock.calls[0][0]).toMatchObject({ targetType: 'release', targetId: 7, version: 4 });
});

it("shows a colleague's change before a correction goes ahead, and keeps it", async () => {
  const dialog = await openDialog('ops', 'Edit');
  stored = release({ version: '1.0.1', revision: 5 });
  await userEvent.type(dialog.getByLabelText('Release notes'), 'Faster');
  await userEvent.click(dialog.getByText('Save'));
  await dialog.findByText('1.0.1');
  await userEvent.click(dialog.getByRole('switch'));
  await userEvent.click(dialog.getByText('Save'));
  await screen.findByText('Saved');
  expect(stored).toEqual(release({ version: '1.0.1', notes: 'Faster', revision: 6 }));
});

it('refuses a date that is not whole', async () => {
  const dialog = await openDialog('ops', 'Edit');
  await userEvent.clear(dialog.getByLabelText(/^Released/));
  await userEvent.click(dialog.getByText('Save'));
  await dialog.findByText('Enter the whole date.');
  expect(stored.revision).toBe(4);
});

it('brings back a typed version after an interruption', async () => {
  const dialog = await openDialog('ops', 'Edit');
  await userEvent.type(dialog.getByLabelText(/^Version/), '-beta');
  window.location.hash = '/login';
  cleanup();
  const again = await openDialog('ops', 'Edit');
  await again.findByDisplayValue('1.0-beta');
  expect(again.queryByText(/Someone has saved/)).toBeNull();
});
