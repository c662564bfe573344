import { distance } from 'fastest-levenshtein';
import { isCorrectable } from '../known-word-queries';
import { encode, IN_TITLE } from '../token-forms';
import { UNFINISHED } from '../tokens';
import type { Prober, Words } from './prober';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** A name this long may have two wrong, missing or extra letters, past a start that is right. */
const LONG_NAME = { length: 9, rightStart: 4 };

/** The likelier slips come first: two letters swapped, one missing, one too many, a wrong one. */
function oneSlipFrom(word: string): string[] {
  const letters = [...new Set(ALPHABET + word)].filter((letter) => !/\d/.test(letter));
  const cuts = Array.from(
    { length: word.length + 1 },
    (_, at) => [word.slice(0, at), word.slice(at)] as const,
  );
  const others = new Set([
    ...cuts.map(([head, tail]) => head + tail.charAt(1) + tail.charAt(0) + tail.slice(2)),
    ...cuts.flatMap(([head, tail]) => letters.map((letter) => head + letter + tail)),
    ...cuts.map(([head, tail]) => head + tail.slice(1)),
    ...cuts.flatMap(([head, tail]) => letters.map((letter) => head + letter + tail.slice(1))),
  ]);
  others.delete(word);
  return [...others];
}

async function twoSlipsFrom(prober: Prober, word: string): Promise<string[]> {
  if (word.length < LONG_NAME.length) return [];
  const start = { token: IN_TITLE + encode(word.slice(0, LONG_NAME.rightStart)), isPrefix: true };
  return (await prober.readTitleWords(start)).filter((other) => distance(word, other) <= 2);
}

/** What may have been meant by a word, in rounds from the likeliest on. A round is asked for only if the last was no use. */
export async function* findRespellings(prober: Prober, word: string): AsyncGenerator<Words[]> {
  // Another number is another thing, and not a slip.
  if (!isCorrectable(word) || !/\p{L}{2}/u.test(word)) return;
  const near = oneSlipFrom(word);
  const halves = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]);
  const known = await prober.readKnownWords([...near, ...halves.flat()]);
  yield near.filter((other) => known.has(other)).map((other) => [other]);
  yield halves.filter((pair) => pair.every((half) => known.has(half)));
  const starts = await prober.readKnownWords(near.map((other) => other + UNFINISHED));
  yield near.filter((other) => starts.has(other + UNFINISHED)).map((other) => [other]);
  yield (await twoSlipsFrom(prober, word)).map((other) => [other]);
}
