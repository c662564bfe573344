import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { queryClient } from '../../lib/api';
import { open, openAsUser } from '../../test-support/open';
import { app, profile, server, TIME, untranslated } from '../../test-support/server';

const record = {
  id: 1,
  recordType: 'like',
  createdAt: TIME,
  content: { targetType: 'app', targetId: 5, ...untranslated('title', 'Weather'), imageUrl: null },
};

/** Holds the first like until `release` is called. */
function slowServer(outcome = () => record) {
  const state = { isLiked: false, release: () => {} };
  const gate = new Promise((resolve) => {
    state.release = resolve;
  });
  server.use(
    mockCall('getApp', () => ({ ...app, likeCount: 2 + Number(state.isLiked) })),
    mockCall('listRecords', () => pageOf(state.isLiked ? [record] : [])),
    mockCall('addRecord', async () => {
      await gate;
      const answer = outcome();
      state.isLiked = answer === record;
      return answer;
    }),
    mockCall('deleteRecord', () => {
      state.isLiked = false;
      state.wasRemoved = true;
      return null;
    }),
  );
  return state;
}

async function likeButton() {
  const like = await screen.findByRole('button', { name: /^Like/ });
  await waitFor(() => expect(like.disabled).toBe(false));
  return { like, shown: () => [like.textContent, like.getAttribute('aria-pressed')] };
}

test('a like shows at once, and rolls back when it fails', async () => {
  const state = slowServer(() => failWith('UNAVAILABLE', 'Busy.'));
  const user = openAsUser('/Detail/App/5');
  const { like, shown } = await likeButton();
  await user.click(like);
  expect(shown()).toEqual(['Like 3', 'true']);
  state.release();
  await waitFor(() => expect(shown()).toEqual(['Like 2', 'false']));
});

test.each([
  [4, ['Like 2', 'false'], (state) => state.wasRemoved],
  [5, ['Like 3', 'true'], (state) => state.isLiked],
])('%i rapid taps settle on the last one', async (taps, expected, isDone) => {
  const state = slowServer();
  const user = openAsUser('/Detail/App/5');
  const { like, shown } = await likeButton();
  for (let tap = 0; tap < taps; tap++) await user.click(like);
  state.release();
  await waitFor(() => expect(isDone(state) && queryClient.isFetching() === 0).toBe(true));
  expect([shown(), state.isLiked]).toEqual([expected, expected[1] === 'true']);
});

test('a guest who likes is asked to sign in, with the way back', async () => {
  const user = open('/Detail/App/5');
  await user.click((await likeButton()).like);
  await screen.findByText('Welcome back');
  expect(location.search).toBe('?next=%2FDetail%2FApp%2F5');
});

test("a guest's like does not undo the one that their account has", async () => {
  const state = Object.assign(slowServer(), { isLiked: true });
  state.release();
  server.use(mockCall('signIn', () => profile));
  const user = open('/Detail/App/5');
  await user.click((await likeButton()).like);
  await user.type(await screen.findByRole('textbox', { name: 'Phone' }), '13800138000');
  await user.type(screen.getByLabelText('Code'), '123 456{Enter}');
  await screen.findByRole('button', { name: 'Like 3', pressed: true });
  await waitFor(() => expect(queryClient.isFetching()).toBe(0));
  expect([(await likeButton()).shown(), state.isLiked]).toEqual([['Like 3', 'true'], true]);
});
