import { act, fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SearchBox } from './SearchBox';

test('Enter takes the place of the search that a pause would start, however late the address follows', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [onSearch, onEnter] = [vi.fn(), vi.fn()];
  render(
    <MemoryRouter>
      <SearchBox keyword="" onSearch={onSearch} onEnter={onEnter} />
    </MemoryRouter>,
  );
  const box = screen.getByRole('searchbox');
  fireEvent.change(box, { target: { value: 'lant' } });
  fireEvent.keyDown(box, { key: 'Enter' });
  act(() => vi.advanceTimersByTime(1000));
  fireEvent.change(box, { target: { value: 'lantern' } });
  act(() => vi.advanceTimersByTime(1000));
  expect([onEnter.mock.calls, onSearch.mock.calls]).toEqual([[['lant']], [['lantern']]]);
});
