import { held, mockCall } from '@plaza/shared-api/testing';
import { screen, waitFor } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { openAsUser } from '../../test-support/open';
import { server } from '../../test-support/server';

test('text typed while a comment is on its way stays', async () => {
  const sending = held(() => HttpResponse.json({ success: true, data: {} }));
  server.use(mockCall('createComment', sending.answer));
  const user = openAsUser('/Detail/App/5');
  const input = await screen.findByRole('textbox');
  await user.type(input, 'First{Enter} Second');
  sending.release();
  await waitFor(() => expect(input.value).toBe('Second'));
});
