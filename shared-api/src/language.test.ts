import { expect, test } from 'vitest';
import { categoryLabel, pickLanguage } from './language';

test('the first language that Plaza speaks wins; no wish means Chinese, and only foreign ones English', () => {
  expect([['fr', 'zh-TW', 'en'], ['en-GB', 'zh'], [], ['*'], ['fr']].map(pickLanguage)).toEqual([
    'zh-CN',
    'en',
    'zh-CN',
    'zh-CN',
    'en',
  ]);
});

test("a category shows the name in its reader's script, whichever field holds it", () => {
  for (const category of [
    { name: '游戏', altName: 'Games' },
    { name: 'Games', altName: '游戏' },
  ]) {
    expect([categoryLabel(category, 'zh-CN'), categoryLabel(category, 'en')]).toEqual(['游戏', 'Games']);
  }
  expect(categoryLabel({ name: 'Games', altName: null }, 'zh-CN')).toBe('Games');
});
