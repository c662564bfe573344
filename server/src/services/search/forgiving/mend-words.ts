import { hasHan } from '../readings';
import type { Closeness, Prober, Words } from './prober';
import { findRespellings } from './slips';
import { findSoundAlikes } from './sound-alikes';

const MAX_MENDED_WORDS = 3;
const MAX_TRIED_AT_ONCE = 16;
/** Nearly any shorter word is one slip away from some other, so it is corrected only towards a title. */
const MIN_FREELY_MENDED = 5;
const MIN_MENDED_ALONE = 4;

const MIN_WITH_ANOTHER_START = 7;

/** `slack` is no slip for `black`. A short word gets another first letter only where that spells a whole title. */
const isLikely = (word: string, [meant = '']: Words): boolean =>
  hasHan(word) || word.length >= MIN_WITH_ANOTHER_START || meant.slice(0, 2).includes(word.charAt(0));

/** The best of what `word` may stand for, judged with the words around it. */
async function mendWord(
  prober: Prober,
  word: string,
  [before, after]: readonly [Words, Words],
  closenesses: readonly Closeness[],
): Promise<Words | undefined> {
  const isAlone = before.length + after.length === 0;
  if (isAlone && !hasHan(word) && word.length < MIN_MENDED_ALONE) return undefined;
  for await (const round of (hasHan(word) ? findSoundAlikes : findRespellings)(prober, word)) {
    const wordingsOf = (meanings: readonly Words[]): Words[] =>
      meanings.slice(0, MAX_TRIED_AT_ONCE).map((meant) => [...before, ...meant, ...after]);
    const best =
      (await prober.best(wordingsOf(round), ['spelling'])) ??
      (await prober.best(wordingsOf(round.filter((meant) => isLikely(word, meant))), closenesses));
    if (best) return best.slice(before.length, best.length - after.length);
  }
  return undefined;
}

/** Corrects the words that nothing has. Those that resemble nothing stay. */
export async function mendUnknownWords(prober: Prober, words: Words): Promise<Words> {
  const counts = await prober.count(
    words.map((word) => [word]),
    'anywhere',
    1,
  );
  const known = words.map((word, place) => (counts[place] ? [word] : []));
  const unknown = [...words.entries()].filter(([place]) => !counts[place]);
  for (const [place, word] of unknown.slice(0, MAX_MENDED_WORDS)) {
    const closenesses: Closeness[] = word.length < MIN_FREELY_MENDED ? ['inTitle'] : ['inTitle', 'anywhere'];
    const around = [known.slice(0, place).flat(), known.slice(place + 1).flat()] as const;
    const meant =
      (await mendWord(prober, word, around, closenesses)) ??
      (around.flat().length > 0 ? await mendWord(prober, word, [[], []], closenesses) : undefined);
    known[place] = [...(meant ?? [])];
  }
  // Among words that resemble nothing, one that resembles something does so by chance.
  if (known.filter((meant) => meant.length === 0).length > 1) return words;
  return words.flatMap((word, place) => (known[place]?.length ? known[place] : [word]));
}

/** A slip may give another real word. That is believed only where it makes the whole keyword part of a title. */
export async function mendOneKnownWord(prober: Prober, words: Words): Promise<Words | undefined> {
  if (words.length < 2 || words.length > MAX_MENDED_WORDS + 1) return undefined;
  for (const [place, word] of words.entries()) {
    const [before, after] = [words.slice(0, place), words.slice(place + 1)];
    const meant = await mendWord(prober, word, [before, after], ['inTitle']);
    if (meant) return [...before, ...meant, ...after];
  }
  return undefined;
}
