import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { announcementOf, correctionOf } from './release-values';

const now = new Date(2030, 0, 5, 0, 30);
const first = { version: '1.0', releasedAt: '2030-01-02', notes: 'Old', notesZh: null, notesEn: null };

beforeEach(() => vi.setSystemTime(now));
afterEach(() => vi.useRealTimers());

it("announces with no date on the browser's today, and with the day otherwise", () => {
  expect(announcementOf({ ...first, releasedAt: '2030-01-05' }).releasedAt).toBeUndefined();
  expect(announcementOf({ ...first, releasedAt: '2030-01-04' }).releasedAt).toBe('2030-01-04');
});

it.for([
  [{}, {}],
  [{ notes: null }, { notes: null }],
  [
    { version: '1.0.1', releasedAt: '2030-01-03' },
    { version: '1.0.1', releasedAt: '2030-01-03' },
  ],
  [{ releasedAt: '2030-01-05' }, { releasedAt: now.toISOString() }],
])('corrects %j by sending %j', ([typed, sent]) => {
  expect(correctionOf({ ...first, ...typed }, first)).toEqual(sent);
});
