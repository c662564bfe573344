import { distance } from 'fastest-levenshtein';
import { anyOf } from '../query';
import { readingsOf, syllablesOf } from '../readings';
import { encode, IN_TITLE, spellingToken } from '../token-forms';
import type { Prober, Words } from './prober';

const soundsAlike = (a: string, b = ''): boolean =>
  syllablesOf(a).some((syllable) => syllablesOf(b).includes(syllable));

/** The parts of these words that sound like the phrase, and have at least half of its characters. */
function partsLike(phrase: string, words: Words): string[] {
  const typed = [...phrase];
  const parts = words.flatMap((word) =>
    [...word].map((_, start, characters) => characters.slice(start, start + typed.length)),
  );
  return parts
    .filter(
      (part) => part.length === typed.length && part.every((own, index) => soundsAlike(own, typed[index])),
    )
    .map((part) => part.join(''))
    .filter((part) => part !== phrase && distance(part, phrase) <= phrase.length / 2)
    .sort((a, b) => distance(a, phrase) - distance(b, phrase));
}

/** What may have been meant by a phrase that an input method got wrong: a whole title, or else a part of one. */
export async function* findSoundAlikes(prober: Prober, phrase: string): AsyncGenerator<Words[]> {
  if ([...phrase].length < 2) return;
  const readings = readingsOf(phrase).map((syllables) => syllables.join(''));
  for (const matches of [
    readings.map((reading) => ({ token: spellingToken(reading) })),
    readings.map((reading) => ({ token: IN_TITLE + encode(reading), isPrefix: true })),
  ])
    yield [...new Set(partsLike(phrase, await prober.readTitleWords(anyOf(matches))))].map((part) => [part]);
}
