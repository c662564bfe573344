import { expect, test } from 'vitest';
import { countCharacters, fitsLength } from './limits';

test.for(['a', '字', '𠮷', 'e\u0301', '👍🏽', '🇨🇳', '👩‍💻'])(
  '%s counts as one character, wherever it falls in a long text',
  (character) => {
    for (const lead of ['', 'x', 'xx', 'xxx'])
      expect(countCharacters(lead + character.repeat(500))).toBe(lead.length + 500);
    expect([fitsLength(character.repeat(30), 30), fitsLength(character.repeat(31), 30)]).toEqual([
      true,
      false,
    ]);
  },
);

test('a byte cap stands behind the count', () => {
  const piled = `a${'\u0301'.repeat(1000)}`;
  expect([countCharacters(piled), fitsLength(piled, 30)]).toEqual([1, false]);
});
