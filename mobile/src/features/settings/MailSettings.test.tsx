import { failWith, mockCall } from '@plaza/shared-api/testing';
import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { open, openAsUser } from '../../test-support/open';
import { server } from '../../test-support/server';

test('a choice of mail is saved by itself, and goes back when it is refused', async () => {
  const choices = { chat: false, review: false, digest: false, obstacle: null };
  server.use(
    mockCall('getMailChoices', () => choices),
    mockCall('updateMailChoices', (change) =>
      change.chat ? failWith('UNAVAILABLE', 'Busy.') : Object.assign(choices, change),
    ),
  );
  const user = openAsUser('/Setting');
  await user.click(await screen.findByLabelText('A weekly digest of updates'));
  await waitFor(() => expect(choices.digest).toBe(true));
  await user.click(screen.getByLabelText('When a chat is unread'));
  await screen.findByText('Busy.');
  await waitFor(() =>
    expect(screen.getAllByRole('checkbox', { name: /chat|digest|review/ }).map((box) => box.checked)).toEqual(
      [false, true],
    ),
  );
});

test('opening the link of a mail unsubscribes, with no sign-in', async () => {
  const unsubscribe = vi.fn(() => null);
  server.use(mockCall('unsubscribe', unsubscribe));
  open('/Unsubscribe?kind=digest&token=abc');
  await screen.findByText('You will get no more of this mail');
  expect(unsubscribe.mock.calls.map(([input]) => input)).toEqual([{ kind: 'digest', token: 'abc' }]);
});
