import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import { lazy } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { queryClient } from '../lib/api';
import { PageBoundary } from './PageBoundary';

test('a page whose script did not arrive offers to try again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const reload = vi.spyOn(location, 'reload').mockImplementation(() => {});
  const Late = lazy(() => Promise.reject(new Error('too long')));
  render(
    <QueryClientProvider client={queryClient}>
      <MemoryRouter>
        <PageBoundary>
          <Late />
        </PageBoundary>
      </MemoryRouter>
    </QueryClientProvider>,
  );
  fireEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(reload).toHaveBeenCalledOnce();
});
