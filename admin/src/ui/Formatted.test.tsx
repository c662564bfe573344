import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Formatted } from './Formatted';

const show = (text: string, showsTargets = false): HTMLElement =>
  render(<Formatted text={text} showsTargets={showsTargets} />).container;

it('formats Markdown below the headings of the page, and leaves HTML as text', () => {
  const shown = show('# Title\n**Bold** <img src=x>\n\n3. third');
  expect(shown.querySelector('h3').textContent).toBe('Title');
  expect(shown.querySelector('p').innerHTML).toBe('<strong>Bold</strong> &lt;img src=x&gt;');
  expect(shown.querySelector('li').getAttribute('value')).toBe('3');
});

it('shows someone who judges the text where each link leads, once', () => {
  const text = '[Your bank](https://other.example) https://example.com';
  expect(show(text).textContent).toBe('Your bank https://example.com');
  expect(show(text, true).textContent).toBe('Your bank (https://other.example) https://example.com');
});
