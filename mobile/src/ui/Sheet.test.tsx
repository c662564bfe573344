import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Sheet } from './Sheet';

test.each([
  ['closes a sheet in which nothing is typed', '', 1],
  ['leaves a sheet with text open', 'Half a review', 0],
])('a tap on the backdrop %s', (_, typed, closings) => {
  const onClose = vi.fn();
  render(
    <Sheet title="Review" onClose={onClose}>
      <input type="radio" value="5" />
      <textarea defaultValue={typed} />
    </Sheet>,
  );
  fireEvent.click(screen.getByRole('dialog'));
  expect(onClose).toHaveBeenCalledTimes(closings);
});
