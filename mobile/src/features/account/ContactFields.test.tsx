import { failWith, mockCall } from '@plaza/shared-api/testing';
import { act, screen } from '@testing-library/react';
import { test } from 'vitest';
import { refresh } from '../../lib/api';
import { open } from '../../test-support/open';
import { server, site } from '../../test-support/server';

test('the form turns to e-mail when it learns late that the site sends nothing else', async () => {
  server.use(mockCall('getSiteBrief', () => failWith('RATE_LIMITED', 'Busy.')));
  open('/Account/Login');
  await screen.findByRole('textbox', { name: /phone/i });
  server.use(mockCall('getSiteBrief', () => ({ ...site, channels: ['email'] })));
  await act(() => refresh('getSiteBrief'));
  await screen.findByRole('textbox', { name: /e-mail/i });
});
