import { cleanup } from '@testing-library/react';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { languageStore } from '../i18n/language';
import { queryClient } from '../lib/api';
import { forgetPrivateData } from '../lib/device-storage';
import { toastStore } from '../lib/toasts';
import { FakeEventSource, server } from './server';

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterAll(() => server.close());

beforeEach(() => {
  window.happyDOM.setViewport({ width: 375, height: 812 });
  languageStore.set('en');
  vi.stubGlobal('EventSource', FakeEventSource);
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  queryClient.clear();
  server.resetHandlers();
  toastStore.set([]);
  forgetPrivateData();
  sessionStorage.clear();
});
