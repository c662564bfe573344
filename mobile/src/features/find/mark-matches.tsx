import type { ReactNode } from 'react';

const MIN_STEM_LENGTH = 3;

/** Without case, width or accents, but of the same length, so that a place in it is one in the text. */
const plain = (text: string): string =>
  text.replace(/\S/g, (character) => character.normalize('NFKD').toLowerCase().charAt(0));

function patternOf(word: string): string {
  const stem = word.replace(/(ies|es|s|ing|ed|y|e)$/, '');
  const ending = stem.length >= MIN_STEM_LENGTH ? '(?:ies|es|s|ing|ed|y|e)?' : '';
  const letters = [...(ending ? stem : word)].map((letter) => (letter === '+' ? '\\+' : letter));
  // A name is found with or without its spaces and punctuation.
  return letters.join("[ .'’-]?") + ending;
}

function startsWord(text: string, at: number): boolean {
  const around = text.slice(Math.max(0, at - 1), at + 2);
  return (
    at === 0 || /^([^a-z\d]|.[^a-z\d])/i.test(plain(around)) || /^([a-z\d][A-Z]|[A-Z]{2}[a-z])/.test(around)
  );
}

/** Gives a function that marks a keyword's words in a text. It knows no pinyin, which needs the server's dictionary. */
export function markMatches(keyword: string): (text: string) => ReactNode {
  const words =
    plain(keyword).match(/\b[a-z](\+\+|#)|\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  const longestFirst = [words.join(''), ...words].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(patternOf).join('|'), 'gu');
  return (text) => {
    const parts: ReactNode[] = [];
    let done = 0;
    for (const { 0: match, index } of plain(text).matchAll(pattern)) {
      if (!match || !startsWord(text, index)) continue;
      parts.push(text.slice(done, index), <mark key={index}>{text.slice(index, index + match.length)}</mark>);
      done = index + match.length;
    }
    return [...parts, text.slice(done)];
  };
}
