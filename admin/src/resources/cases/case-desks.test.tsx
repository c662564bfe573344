import { held, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { store } from '../../providers/store';
import { openAt } from '../../test-support/open';
import { quietSite, server, signedInAs, TIME } from '../../test-support/server';

const cases = ['comment', 'user', 'publisher'].map((targetType, index) => ({
  id: index + 1,
  kind: 'report',
  targetType,
  targetId: 1,
  copy: { title: `A ${targetType}`, text: null, images: [] },
  reportCount: 1,
  isRepeat: false,
  outcome: null,
  reason: null,
  staffName: null,
  version: 1,
  claim: null,
  createdAt: TIME,
  closedAt: null,
  canTakeBack: false,
}));
const details = { statement: null, current: null, author: null, history: [], appealed: null, reports: [] };
const noteField = () => screen.findByLabelText('Note for colleagues');

async function pickCase(title) {
  await userEvent.click(within(screen.getByRole('list', { name: 'Queue' })).getByText(title));
  await waitFor(() => expect(document.getElementById('open-item')?.textContent).toBe(title));
}

beforeEach(() => {
  quietSite();
  signedInAs('moderator');
  server.use(
    mockCall('listCases', () => pageOf(cases)),
    mockCall('getCase', ({ id }) => ({ ...cases[id - 1], ...details })),
    mockCall('claimDeskItem', () => ({ staffId: 1, staffName: 'moderator' })),
    mockCall('listDeskNotes', () => []),
  );
  openAt('/reports/1');
});

afterEach(() => store.reset());

it('leaves users and publishers out of a bulk removal, and lists them', async () => {
  const decide = vi.fn(({ id }) => ({ ...cases[id - 1], version: 2 }));
  server.use(mockCall('decideCase', decide));
  await userEvent.click(await screen.findByLabelText('Select all'));
  await userEvent.click(screen.getAllByText('Remove')[0]);
  const dialog = within(await screen.findByRole('dialog'));
  await userEvent.type(dialog.getByLabelText(/^Reason/), 'Spam');
  await userEvent.click(dialog.getByText('Remove'));
  expect((await screen.findByText('2 not decided')).parentElement.textContent).toMatch(
    /A user: .*A publisher: /,
  );
  expect(decide.mock.calls.map(([{ id }]) => id)).toEqual([1]);
});

it('sends a reason with the version that was read', async () => {
  const decide = vi.fn(({ id }) => ({ ...cases[id - 1], version: 2 }));
  server.use(mockCall('decideCase', decide));
  const bar = within(await screen.findByRole('region', { name: 'Decision' }));
  await userEvent.click(bar.getByText('Remove'));
  await userEvent.type(bar.getByLabelText(/^Reason/), 'Spam');
  await waitFor(() => expect(bar.getByText('Remove').closest('button').disabled).toBe(false));
  await userEvent.click(bar.getByText('Remove'));
  await waitFor(() => expect(decide).toHaveBeenCalled());
  expect(decide.mock.calls[0][0]).toMatchObject({ id: 1, version: 1, decision: 'remove', reason: 'Spam' });
});

it('keeps an unsent note with its item, until signing out', async () => {
  await userEvent.type(await noteField(), 'Ask Ann');
  await pickCase('A user');
  expect((await noteField()).value).toBe('');
  await pickCase('A comment');
  const field = await noteField();
  expect(field.value).toBe('Ask Ann');
  store.reset();
  await waitFor(() => expect(field.value).toBe(''));
});

it('keeps what is typed while a note is on its way', async () => {
  const adding = held(({ text }) => ({ id: 1, staffName: 'moderator', text, createdAt: TIME }));
  server.use(mockCall('addDeskNote', adding.answer));
  const field = await noteField();
  await userEvent.type(field, 'First{Control>}{Enter}{/Control} Second');
  adding.release();
  await waitFor(() => expect(field.value).toBe('Second'));
});
