import { runsOf } from '../fold';
import { foldForSearch } from '../words';

/** A longer term is found only as the whole keyword. */
const MAX_TERM_UNITS = 6;
const MAX_REWORDINGS = 8;

export interface Meanings {
  termKey: string;
  meanings: string[];
}

/** Words, and single characters of Chinese, so that a term is found inside a phrase but never inside a word. */
const unitsOf = (text: string): string[] =>
  runsOf(foldForSearch(text)).flatMap(({ text: run, isUnspaced }) => (isUnspaced ? [...run] : [run]));

/** The same for a term that is typed joined or split. */
export const termKeyOf = (term: string): string => unitsOf(term).join('');

/** The key of every term that a keyword may hold. */
export function termKeysIn(keyword: string): string[] {
  const units = unitsOf(keyword);
  const spans = units.flatMap((_, start) =>
    units
      .slice(start, start + MAX_TERM_UNITS)
      .map((_, extra) => units.slice(start, start + extra + 1).join('')),
  );
  return [...new Set([units.join(''), ...spans])];
}

/** The keyword, folded, with one term in turn replaced by one of its meanings. */
export function reword(keyword: string, synonyms: readonly Meanings[]): string[] {
  const folded = foldForSearch(keyword);
  const rewordings = synonyms.flatMap(({ termKey, meanings }) => {
    // A key holds only letters and digits.
    const units = [...termKey].join('[^\\p{L}\\p{N}]*');
    const isSpaced = (unit = ''): boolean => !runsOf(unit)[0]?.isUnspaced;
    const [before, after] = [isSpaced(termKey.at(0)), isSpaced(termKey.at(-1))];
    const term = new RegExp(`${before ? '(?<![a-z\\d])' : ''}${units}${after ? '(?![a-z\\d])' : ''}`, 'u');
    return term.test(folded)
      ? meanings.map((meaning) => folded.replace(term, () => ` ${foldForSearch(meaning)} `))
      : [];
  });
  return rewordings.slice(0, MAX_REWORDINGS);
}
