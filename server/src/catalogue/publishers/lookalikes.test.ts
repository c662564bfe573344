import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areSimilar, cluesTo } from './lookalikes';

test('the clues to a name lead to every name that is similar to it', () => {
  const names = fc.sample(fc.string({ unit: fc.constantFrom(...'ab天𠮷'), maxLength: 12 }), {
    numRuns: 600,
    seed: 1,
  });
  const pairs = names.flatMap((one) =>
    names.filter((other) => other !== one && areSimilar(one, other)).map((other) => [one, other]),
  );
  const missed = pairs.filter(([one, other]) => {
    const { pieces, parts } = cluesTo(one);
    return !parts.includes(other) && !pieces.some((piece) => other.includes(piece));
  });
  expect(pairs.length).toBeGreaterThan(500);
  expect(missed).toEqual([]);
});
