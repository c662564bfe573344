import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import { expect, test } from 'vitest';
import { Excerpt, Markdown } from './Markdown';

const show = (written) =>
  render(
    <MemoryRouter>
      <Routes>
        <Route index element={<Markdown>{written}</Markdown>} />
        <Route path="Home" element="At home" />
      </Routes>
    </MemoryRouter>,
  ).container;

test.each([
  '<script>alert(1)</script>',
  '<style>*{display:none}</style>',
  '<img src=x onerror=alert(1)>',
  '[tap](javascript:alert(1))',
  '[tap](data:text/html,hello)',
])('%s stays text', (written) => {
  const shown = show(written);
  expect(shown.querySelector('script, style, img, a')).toBeNull();
  expect(shown.textContent).toBe(written);
});

test('an outside link opens apart and vouches for nothing, and one in the app needs no reload', async () => {
  show('[Home](/Home) or https://docs.example');
  const { target, rel } = screen.getByRole('link', { name: 'https://docs.example' });
  expect([target, rel]).toEqual(['_blank', 'noopener nofollow ugc']);
  await userEvent.click(screen.getByRole('link', { name: 'Home' }));
  expect(await screen.findByText('At home')).toBeDefined();
});

test("headings rank below the page's own, with no gap", () => {
  show('# One\n\n#### Two\n\n# Three');
  expect(screen.getAllByRole('heading').map(({ tagName }) => tagName)).toEqual(['H3', 'H4', 'H3']);
});

test('an excerpt has the words without their marks', () => {
  expect(render(<Excerpt>{'## New\n- **Dark** mode'}</Excerpt>).container.textContent).toBe('New Dark mode');
});
