import { expect, test, vi } from 'vitest';
import { loadChunk } from './load-chunk';

test('a chunk that never arrives fails after 120 seconds, and not before', async () => {
  vi.useFakeTimers();
  const failed = vi.fn();
  loadChunk(() => new Promise(() => {})).catch(failed);
  await vi.advanceTimersByTimeAsync(119_999);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalledOnce();
});

test('a missing chunk reloads the page once, and then fails in place of looping', async () => {
  vi.useFakeTimers();
  const reload = vi.spyOn(location, 'reload').mockImplementation(() => {});
  const missing = () => Promise.reject(new Error('404'));
  void loadChunk(missing);
  await vi.advanceTimersByTimeAsync(0);
  await expect(loadChunk(missing)).rejects.toThrow('404');
  expect(reload).toHaveBeenCalledOnce();
});
