import { expect, test } from 'vitest';
import { isInAppPath, normalizeLink } from './link';

test.for([
  [' example.com ', 'https://example.com'],
  ['example.com:8080/a', 'https://example.com:8080/a'],
  ['example.com:8080?a=1', 'https://example.com:8080?a=1'],
  ['例子.中国', 'https://例子.中国'],
  ['HTTP://Example.com/A?b#c', 'HTTP://Example.com/A?b#c'],
])('%s becomes %s', ([written, link]) => {
  expect(normalizeLink(written)).toBe(link);
});

test.for([
  'javascript:alert(1)',
  'java\tscript:alert(1)',
  'data:text/html,x',
  'ftp://example.com',
  '//example.com',
  'https:example.com',
  'https://',
  'https://bank.example@evil.example',
  'ada@example.com',
  'two words.com',
  'word',
  '',
])('%j is not a link', (written) => {
  expect(normalizeLink(written)).toBeNull();
});

test('a path within the app cannot name another site', () => {
  expect(
    ['/Detail/App/1', '//evil.example', '/\\evil.example', '/\t/evil.example', 'Home'].filter(isInAppPath),
  ).toEqual(['/Detail/App/1']);
});
