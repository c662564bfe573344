import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { app } from '../../test-support/catalogue';
import { openAt } from '../../test-support/open';
import { quietSite, server, signedInAs } from '../../test-support/server';

const apps = Array.from({ length: 101 }, (_, index) => app(index + 1, { isPublic: index !== 1 }));
const update = vi.fn(() => failWith('INVALID_INPUT', 'Check it.', { applicationIds: 'No such app.' }));

function openCollection(applicationIds: number[]): void {
  quietSite();
  signedInAs('ops');
  const texts = {
    title: 'Picks',
    titleZh: null,
    titleEn: null,
    summary: null,
    summaryZh: null,
    summaryEn: null,
  };
  server.use(
    mockCall('adminGetCollection', () => ({
      id: 1,
      ...texts,
      applicationIds,
      isActive: true,
      isOnHome: true,
      version: 1,
    })),
    mockCall('updateCollection', update),
    mockCall('adminListApps', ({ ids, keyword }) =>
      pageOf(
        apps.filter(({ applicationId, title }) => (ids ? ids.includes(applicationId) : title === keyword)),
      ),
    ),
  );
  openAt('/collections/1');
}

async function search(title: string): Promise<HTMLElement> {
  // A search by label takes seconds among a hundred rows of buttons.
  const label = await screen.findByText('Search for an app to add', { selector: 'label' });
  document.getElementById(label.getAttribute('for')).focus();
  await userEvent.paste(title);
  return (await screen.findByText(title)).closest('li');
}

it('adds, moves and marks apps, and saves their order', async () => {
  openCollection([1, 2, 999]);
  expect((await screen.findByText('Not public')).closest('li').textContent).toContain('App 2');
  await screen.findByText('App #999 has been deleted');
  await userEvent.click(await search('App 3'));
  (await screen.findByLabelText('Move App 3')).focus();
  await userEvent.keyboard('{ArrowUp}{ArrowUp}');
  await screen.findByText('App 3 is now number 2.');
  await userEvent.click(screen.getByText('Save'));
  await screen.findByText('No such app.');
  expect(update.mock.calls[0][0]).toEqual({ id: 1, version: 1, applicationIds: [1, 3, 2, 999] });
});

it('takes no more apps once it is full, and says so', async () => {
  openCollection(apps.slice(0, 100).map(({ applicationId }) => applicationId));
  await screen.findByText(/It is full at 100/);
  expect((await search('App 101')).getAttribute('aria-disabled')).toBe('true');
});
