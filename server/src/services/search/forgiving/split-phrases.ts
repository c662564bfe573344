import { hasHan } from '../readings';
import type { Words } from './prober';

let segmenter: Intl.Segmenter | undefined;

/** `好用的计算器软件` gives `好用`, `计算器` and `软件`. */
export function splitPhrases(words: Words): Words {
  return words.flatMap((word) => {
    if (!hasHan(word)) return word;
    segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
    const segments = Array.from(segmenter.segment(word), ({ segment }) => (segment === '的' ? '|' : segment));
    const isLone = (index: number): boolean => /^[^|]$/u.test(segments[index] ?? '');
    // Lone characters in a row are a word that the dictionary lacks. One by itself ends the word before it.
    const continues = (index: number): boolean => isLone(index) && (isLone(index - 1) || !isLone(index + 1));
    const marked = segments.map((segment, index) => (continues(index) ? segment : `|${segment}`));
    return marked.join('').split('|').filter(Boolean);
  });
}
