import { failWith, held, mockCall, pageOf } from '@plaza/shared-api/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openAsUser } from '../../test-support/open';
import { publisher, server, TIME } from '../../test-support/server';

test('unfollowing takes the row away at once, and a failure brings it back', async () => {
  const unfollowing = held(() => failWith('UNAVAILABLE', 'Busy.'));
  server.use(
    mockCall('listFollows', () => pageOf([{ id: 1, publisher, createdAt: TIME }])),
    mockCall('unfollow', unfollowing.answer),
  );
  const user = openAsUser('/MyList/Follow');
  await user.click(await screen.findByRole('button', { name: 'Unfollow' }));
  expect(screen.queryByText('Pine Studio')).toBeNull();
  unfollowing.release();
  await screen.findByText('Pine Studio');
});
