import { Converter } from 'opencc-js/t2cn';

/** Scripts written without spaces between words. */
const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}ー';
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, 'gu');

/** Letters whose accent Unicode does not split off. */
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
};

let convert: ((text: string) => string) | undefined;
/** Bounded by the number of Han characters. */
const simplifiedCharacters = new Map<string, string>();

export function simplify(text: string): string {
  convert ??= Converter({ from: 'tw', to: 'cn' });
  return convert(text);
}

/** One at a time: converted by phrase, a part of a phrase could come out unlike the whole. */
function simplifyCharacter(character: string): string {
  const simplified = simplify(character);
  simplifiedCharacters.set(character, simplified);
  return simplified;
}

function simplifyEach(run: string): string {
  let simplified = '';
  for (const character of run)
    simplified += simplifiedCharacters.get(character) ?? simplifyCharacter(character);
  return simplified;
}

/** Such text takes short cuts, which an import of a large list feels. */
const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

/** Removes the differences of case, width and accents. */
export function plain(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  return text
    .replace(/[™℠]/g, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[ßæœøđłıς]/g, (letter) => plainLetters[letter] ?? letter)
    .normalize('NFC');
}

/** `plain`, and Traditional becomes Simplified. */
export function fold(text: string): string {
  return plain(text).replace(/\p{Script=Han}+/gu, simplifyEach);
}

export interface Run {
  text: string;
  isUnspaced: boolean;
}

/** Splits text into words and unspaced phrases. Punctuation only separates. */
export function runsOf(text: string): Run[] {
  if (isAscii(text))
    return (text.match(/[a-z\d]+/gi) ?? []).map((word) => ({ text: word, isUnspaced: false }));
  return Array.from(text.matchAll(RUN), (match) => ({ text: match[0], isUnspaced: match[1] !== undefined }));
}
