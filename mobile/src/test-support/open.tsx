import { mockCall } from '@plaza/shared-api/testing';
import { configure, fireEvent, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { App } from '../app/App';
import { profile, server } from './server';

// The first visit to a page compiles it.
configure({ asyncUtilTimeout: 15_000 });

export function open(path) {
  history.replaceState(null, '', path);
  render(<App />);
  return userEvent.setup({ advanceTimers: () => {} });
}

export function openAsUser(path, changes = {}) {
  server.use(mockCall('getProfile', () => ({ ...profile, ...changes })));
  return open(path);
}

export function returnToTab() {
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
}
