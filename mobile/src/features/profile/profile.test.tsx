import { failWith, held, mockCall } from '@plaza/shared-api/testing';
import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { expect, test, vi } from 'vitest';
import { StartUp } from '../../app/StartUp';
import { queryClient } from '../../lib/api';
import { useProfile } from '../../lib/session';
import { open, openAsUser, returnToTab } from '../../test-support/open';
import { profile, server } from '../../test-support/server';
import { Picture } from '../../ui/Picture';

const wrapper = ({ children }) => (
  <QueryClientProvider client={queryClient}>
    <StartUp>{children}</StartUp>
  </QueryClientProvider>
);

test("the profile's avatarUrl becomes a full address", async () => {
  server.use(mockCall('getProfile', () => ({ ...profile, avatarUrl: '/media/a.png' })));
  const { result } = renderHook(useProfile, { wrapper });
  await waitFor(() => expect(result.current?.avatarUrl).toBe('https://cdn.example/media/a.png'));
});

test('on a wide screen an image is sized for the column, and a broken one gives way to the placeholder', async () => {
  render(<Picture url="/media/a.png" preset="largeContent" alt="Sample" />, { wrapper });
  const image = await screen.findByAltText('Sample');
  expect(image.previousElementSibling.srcset).toBe(
    'https://cdn.example/media/a.png?x-oss-process=image/resize,w_819/quality,q_85',
  );
  fireEvent.error(image);
  expect([image.previousElementSibling, image.src]).toEqual([
    null,
    expect.stringMatching(/^data:image\/svg/),
  ]);
});

test('switching mode flips isDevMode without loading the profile again', async () => {
  const answer = vi.fn(() => ({ ...profile, isDevMode: true }));
  server.use(
    mockCall('getProfile', answer),
    mockCall('switchMode', () => ({ isDevMode: false })),
  );
  const user = open('/Switch');
  await user.click(await screen.findByRole('button', { name: 'Switch to user' }));
  await user.click(await screen.findByRole('link', { name: 'My' }));
  await screen.findByRole('heading', { name: 'Otter' });
  expect(location.pathname).toBe('/My/user');
  expect(answer).toHaveBeenCalledTimes(1);
});

test('a refused switch shows the message and leaves the mode alone', async () => {
  server.use(mockCall('switchMode', () => failWith('UNAVAILABLE', 'Busy.')));
  const user = openAsUser('/Switch', { publisherId: 3 });
  await user.click(await screen.findByRole('button', { name: 'Switch to developer' }));
  await screen.findByText('Busy.');
  expect(queryClient.getQueryData(['getProfile']).isDevMode).toBe(false);
});

test('a failed form keeps what was typed, and marks the field until it is edited', async () => {
  server.use(
    mockCall('updateProfile', () => failWith('WATCHED_WORD', 'Reword it.', { bio: 'Not that word.' })),
  );
  const user = openAsUser('/User/edit');
  const bio = await screen.findByLabelText('Bio');
  await user.type(bio, 'Hello');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('Not that word.');
  expect([bio.value, bio.getAttribute('aria-invalid')]).toEqual(['Hello', 'true']);
  await user.type(bio, '!');
  expect(bio.getAttribute('aria-invalid')).toBe('false');
});

test('a save that is answered after leaving updates the profile, and moves nobody', async () => {
  const saving = held(() => ({ ...profile, nickname: 'Beaver' }));
  server.use(mockCall('updateProfile', saving.answer));
  const user = openAsUser('/User/edit');
  await user.click(await screen.findByRole('button', { name: 'Save' }));
  await user.click(screen.getByRole('button', { name: 'Back' }));
  await screen.findByText('No apps yet');
  saving.release();
  await screen.findByText('Saved');
  expect(queryClient.getQueryData(['getProfile']).nickname).toBe('Beaver');
  expect(location.pathname).toBe('/Home');
});

test('a save that is answered after someone else has signed in leaves their profile alone', async () => {
  const saving = held(() => profile);
  server.use(mockCall('updateProfile', saving.answer));
  await openAsUser('/User/edit').click(await screen.findByRole('button', { name: 'Save' }));
  server.use(mockCall('getProfile', () => ({ ...profile, id: 8, nickname: 'Beaver' })));
  returnToTab();
  await screen.findByDisplayValue('Beaver');
  saving.release();
  await screen.findByText('Saved');
  expect(queryClient.getQueryData(['getProfile']).nickname).toBe('Beaver');
});

test('a switch whose reply was lost goes again under the same key, naming its caller', async () => {
  const sent = [];
  server.use(
    mockCall('switchMode', (_, { headers }) => {
      sent.push([headers.get('X-Plaza-Caller'), headers.get('Idempotency-Key')]);
      return HttpResponse.error();
    }),
  );
  const user = openAsUser('/Switch', { publisherId: 3 });
  const switcher = await screen.findByRole('button', { name: 'Switch to developer' });
  for (const count of [1, 2]) {
    await user.click(switcher);
    await waitFor(() => expect([sent.length, switcher.disabled]).toEqual([count, false]));
  }
  expect(sent).toEqual([['7', expect.any(String)], sent[0]]);
});
