import { mockCall } from '@plaza/shared-api/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { open } from '../../test-support/open';
import { server, site } from '../../test-support/server';

test.each([
  [
    'plain text keeps its short first lines as headings',
    'Data\nWe keep little.\n\n- One\n- Two\n\nCookies\nOne.',
  ],
  ['Markdown has the headings that it names', '## Data\n\nLine one\nLine two\n\n## Cookies\n\nOne.'],
])('a legal page in %s', async (_, text) => {
  server.use(mockCall('getSite', () => ({ ...site, privacyPolicy: { 'zh-CN': text, en: text } })));
  open('/Setting/PrivacyPolicy');
  const headings = await screen.findAllByRole('heading', { level: 2 });
  expect(headings.map((heading) => heading.textContent)).toEqual(['Data', 'Cookies']);
});
