import englishPack from 'ra-language-english';
import { describe, expect, it } from 'vitest';
import { chinesePack } from './chinese-pack';
import { dictionaryOf } from './dictionary';

function keysOf(messages: object): string[] {
  return Object.entries(messages)
    .flatMap(([name, value]) =>
      typeof value === 'object' ? keysOf(value).map((key) => `${name}.${key}`) : name,
    )
    .sort();
}

const placeholdersOf = (text = ''): string[] => [...new Set(text.match(/%\{\w+\}/g))].sort();

describe('the two languages', () => {
  const english = dictionaryOf('en');
  const chinese = dictionaryOf('zh-CN');

  it("cover every one of react-admin's texts", () => {
    expect(keysOf(chinesePack)).toEqual(keysOf(englishPack));
  });

  it('have the same keys, and the same placeholders under each', () => {
    expect(keysOf(chinese)).toEqual(keysOf(english));
    for (const key of keysOf(english))
      expect(placeholdersOf(chinese[key]), key).toEqual(placeholdersOf(english[key]));
  });

  it('are each in their own script, but for the button that switches between them', () => {
    const isChinese = (text = ''): boolean => /\p{Script=Han}/u.test(text);
    expect(keysOf(english).filter((key) => isChinese(english[key]) || !isChinese(chinese[key]))).toEqual([
      'shell.otherLanguage',
    ]);
  });
});
