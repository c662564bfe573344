import { mockCall } from '@plaza/shared-api/testing';
import { act, screen } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { expect, test, vi } from 'vitest';
import { languageStore } from '../i18n/language';
import { open } from '../test-support/open';
import { profile, server } from '../test-support/server';

const answerProfile = (answer) => server.use(http.get('*/api/User/profile', answer));

test('the placeholder says 加载中... in Chinese, and adds Loading in English', async () => {
  languageStore.set('zh-CN');
  open('/');
  expect(screen.getByRole('status').textContent).toBe('加载中...');
  act(() => languageStore.set('en'));
  expect(screen.getByRole('status').textContent).toBe('加载中...Loading');
  await screen.findByText('No apps yet');
  expect(location.pathname).toBe('/Home');
});

test('the profile loads once, however many pages are opened', async () => {
  const answer = vi.fn(() => profile);
  server.use(mockCall('getProfile', answer));
  const user = open('/Home');
  await user.click(await screen.findByRole('link', { name: 'My' }));
  await user.click(await screen.findByRole('link', { name: 'Settings' }));
  await screen.findByText('o***@example.com');
  expect(answer).toHaveBeenCalledTimes(1);
});

test.each([
  ['404', () => new HttpResponse(null, { status: 404 })],
  ['405', () => new HttpResponse(null, { status: 405 })],
  ['0', () => HttpResponse.error()],
])('status %s ends loading, and the page runs as a guest', async (_, answer) => {
  answerProfile(answer);
  open('/My');
  expect(await screen.findByRole('link', { name: 'Sign in' })).toBeDefined();
  expect(screen.queryByText(/will reload/)).toBeNull();
});

test.each([401, 500, 503])('status %i says so, and reloads the page after 3 seconds', async (status) => {
  const reload = vi.spyOn(location, 'reload').mockImplementation(() => {});
  const timers = vi.spyOn(globalThis, 'setTimeout');
  answerProfile(() => new HttpResponse(null, { status }));
  open('/Home');
  await screen.findByText('This page will reload in 3 seconds.');
  const [elapse] = await vi.waitUntil(() => timers.mock.calls.find(([, delay]) => delay === 3000));
  elapse();
  expect(reload).toHaveBeenCalled();
});
