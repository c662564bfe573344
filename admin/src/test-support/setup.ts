import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { dismissNotice, shownNotices } from '../providers/notices';
import { queryClient } from '../providers/query-client';
import { server } from './server';

// The first render of the whole console is slow on a busy machine.
configure({ asyncUtilTimeout: 20_000 });

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));

afterEach(() => {
  cleanup();
  queryClient.clear();
  for (const notice of shownNotices()) dismissNotice(notice);
  server.resetHandlers();
});

afterAll(() => server.close());
