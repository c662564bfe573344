import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, it, vi } from 'vitest';
import { app } from '../../test-support/catalogue';
import { openAt } from '../../test-support/open';
import { category, quietSite, server, signedInAs } from '../../test-support/server';

const download = { kind: 'download', url: 'https://example.com/a.apk', platform: 'android' } as const;
const source = { kind: 'source', url: 'https://example.com/code' } as const;
const stored = app(1, { links: [download, source], categoryId: 2, titleZh: '棋' });
const update = vi.fn();

const linkRow = async (number: number) => within(await screen.findByLabelText(`Link ${number}`));
const save = () => userEvent.click(screen.getByText('Save'));

beforeEach(() => {
  quietSite();
  signedInAs('ops');
  update.mockReset().mockImplementation(() => failWith('INVALID_INPUT', 'Check it.', { links: 'Too long.' }));
  const categories = [category(1), { ...category(2), parentId: 1 }];
  server.use(
    mockCall('adminGetApp', () => stored),
    mockCall('adminUpdateApp', (input) => update(input)),
    mockCall('adminListCategories', () => pageOf(categories)),
    mockCall('adminListPublishers', () => pageOf([])),
    mockCall('adminListReleases', () => pageOf([])),
  );
  openAt('/applications/1');
});

it('names a subcategory with its parent, and keeps the translations open once they were there', async () => {
  await screen.findByDisplayValue('Category 1 › Category 2');
  await userEvent.clear(screen.getByLabelText('Chinese title'));
  await userEvent.keyboard('象棋');
  expect(screen.getByLabelText('Chinese title').value).toBe('象棋');
});

it("sends only the links that are left, and shows the server's error on them", async () => {
  await userEvent.click((await linkRow(1)).getByLabelText('Remove'));
  await save();
  await screen.findByText('Too long.');
  expect(update.mock.calls).toEqual([[{ applicationId: 1, version: 1, links: [source] }]]);
  expect((await linkRow(1)).getByLabelText('Address').getAttribute('aria-invalid')).toBe('true');
});

it('marks the one link that is no address, and sends nothing', async () => {
  const address = (await linkRow(2)).getByLabelText('Address');
  await userEvent.type(address, ' oops');
  await save();
  await screen.findByText(/Give each link an http/);
  expect(address.getAttribute('aria-invalid')).toBe('true');
  expect((await linkRow(1)).getByLabelText('Address').getAttribute('aria-invalid')).toBe('false');
  await waitFor(() => expect(document.activeElement).toBe(address));
  expect(update).not.toHaveBeenCalled();
});

it('previews a description as it is typed', async () => {
  await userEvent.click(await screen.findByTitle('Description'));
  await userEvent.type(screen.getByLabelText('Description'), '**Fast**');
  expect((await screen.findByText('Fast')).tagName).toBe('STRONG');
});
