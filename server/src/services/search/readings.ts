import { createRequire } from 'node:module';
import { simplify } from './fold';

const MAX_READINGS_OF_A_PHRASE = 12;
const OPTIONS = { toneType: 'none', type: 'array', v: true } as const;

/** Only a Chinese title or a wrong character needs the dictionary, which takes a tenth of the idle server's memory. */
const loadPinyin = (): typeof import('pinyin-pro') => createRequire(import.meta.url)('pinyin-pro');
let library: ReturnType<typeof loadPinyin> | undefined;

/** Bounded by the number of Han characters. */
const syllablesByCharacter = new Map<string, string[]>();

export const hasHan = (text: string): boolean => /\p{Script=Han}/u.test(text);

/** Every way to read a character. People type `ü` as `v` or as `u`. */
export function syllablesOf(character: string): string[] {
  const known = syllablesByCharacter.get(character);
  if (known) return known;
  library ??= loadPinyin();
  const listed = library.polyphonic(character, OPTIONS).flat();
  const syllables = [...new Set(listed.flatMap((syllable) => [syllable, syllable.replace('v', 'u')]))];
  syllablesByCharacter.set(character, syllables);
  return syllables;
}

/** The likeliest reading of a phrase, then those that differ from it in one character, then in more. */
export function readingsOf(phrase: string): string[][] {
  library ??= loadPinyin();
  // Simplified by phrase here, because a character's reading depends on its neighbours.
  const simplified = simplify(phrase);
  const choices = [...simplified].map(syllablesOf);
  const readings = [library.pinyin(simplified, OPTIONS)];
  const seen = new Set(readings.map(String));
  for (const reading of readings) {
    for (const [place, syllables] of choices.entries()) {
      for (const syllable of syllables.length > 1 ? syllables : []) {
        const other = reading.map((own, index) => (index === place ? syllable : own));
        if (readings.length === MAX_READINGS_OF_A_PHRASE) return readings;
        if (!seen.has(String(other))) readings.push(other);
        seen.add(String(other));
      }
    }
  }
  return readings;
}
