import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import { useShortcuts } from './use-shortcuts';

let fired: string[];

function Probe() {
  useShortcuts({ a: () => fired.push('a'), enter: () => fired.push('enter') });
  return (
    <>
      <textarea />
      <input type="search" />
      <input type="checkbox" />
    </>
  );
}

beforeEach(() => {
  fired = [];
  render(<Probe />);
});

describe('desk shortcuts', () => {
  it('fire in either case, also from a checkbox', () => {
    fireEvent.keyDown(document.body, { key: 'a' });
    fireEvent.keyDown(screen.getByRole('checkbox'), { key: 'A' });
    fireEvent.keyDown(document.body, { key: 'Enter' });
    expect(fired).toEqual(['a', 'a', 'enter']);
  });

  it.each([
    ['Enter that confirms an input-method candidate', { key: 'Enter', isComposing: true }],
    ['the same Enter in Safari', { key: 'Enter', keyCode: 229 }],
    ['a letter of a composition', { key: 'a', isComposing: true }],
    ['a key that is held down', { key: 'a', repeat: true }],
    ['Ctrl+A', { key: 'a', ctrlKey: true }],
    ['Cmd+A', { key: 'a', metaKey: true }],
  ])('ignore %s', (_, event) => {
    fireEvent.keyDown(document.body, event);
    expect(fired).toEqual([]);
  });

  it.each(['textbox', 'searchbox'])('ignore typing in a %s', (role) => {
    fireEvent.keyDown(screen.getByRole(role), { key: 'a' });
    expect(fired).toEqual([]);
  });
});
