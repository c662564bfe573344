import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, describe, expect, it } from 'vitest';
import { openAt } from './test-support/open';
import { category, server, signedInAs } from './test-support/server';

const idle = { count: 0, oldestAt: null };

beforeEach(() => {
  server.use(
    mockCall('getSite', () => failWith('NOT_FOUND', 'No site.')),
    mockCall('getWaiting', () => ({
      application: { ...idle, count: 12 },
      report: idle,
      held: idle,
      appeal: idle,
      claim: idle,
      suggestion: idle,
    })),
    mockCall('adminListCategories', () => pageOf([category(1)])),
    mockCall('getCategory', () => category(1)),
  );
});

describe('the console', () => {
  it('shows a moderator what waits, and categories without the means to change them', async () => {
    signedInAs('moderator');
    openAt('/categories');
    await screen.findByText('Category 1');
    expect((await within(screen.getByRole('navigation')).findByText('12')).closest('a')?.textContent).toBe(
      'Review queue12',
    );
    expect(screen.queryByText('New category')).toBeNull();
    expect(screen.queryByLabelText('Edit')).toBeNull();
  });

  it('offers to merge an empty category, as well as to delete it', async () => {
    signedInAs('ops');
    openAt('/categories');
    await screen.findByLabelText('Merge');
    await screen.findByLabelText('Delete');
  });

  it('shows dontHaveAccess no menu and no data', async () => {
    signedInAs('admin', 'dontHaveAccess');
    openAt('/categories');
    await screen.findByText('No access');
    expect(screen.queryAllByRole('link')).toEqual([]);
  });

  it('reports a failed list in one notification, and loads it on a retry', async () => {
    signedInAs('ops');
    let isDown = true;
    server.use(
      mockCall('adminListCategories', () =>
        isDown ? failWith('RATE_LIMITED', 'Slow down.') : pageOf([category(1)]),
      ),
    );
    openAt('/categories');
    const retry = await screen.findByText('Try again');
    expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual(['Slow down.']);
    isDown = false;
    await userEvent.click(retry);
    await screen.findByText('Category 1');
  });

  it.each(['FORBIDDEN', 'NOT_SIGNED_IN'] as const)(
    'never reports a write refused with %s as saved',
    async (code) => {
      signedInAs('ops');
      server.use(mockCall('updateCategory', () => failWith(code, 'Refused.')));
      openAt('/categories/1');
      await userEvent.type(await screen.findByDisplayValue('Category 1'), '0{Enter}');
      await screen.findByText('Refused.');
      expect(screen.queryByText('Saved')).toBeNull();
      expect(screen.getByDisplayValue('Category 10')).toBeTruthy();
    },
  );

  it('marks the field that the server refused', async () => {
    signedInAs('ops');
    server.use(
      mockCall('createCategory', () =>
        failWith('NAME_TAKEN', 'Pick another name.', { name: 'This name is taken.' }),
      ),
    );
    openAt('/categories/create');
    const name = await screen.findByLabelText(/^Name\s\*/);
    await userEvent.type(name, 'Tools{Enter}');
    await screen.findByText('This name is taken.');
    expect(name.getAttribute('aria-invalid')).toBe('true');
  });
});
