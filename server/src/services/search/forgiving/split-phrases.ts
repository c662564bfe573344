import { hasHan } from '../readings';
import type { Words } from './prober';

let segmenter: Intl.Segmenter | undefined;

/** `好用的计算器软件` gives `好用`, `计算器` and `软件`. `quill2019` gives `quill` and `2019`. */
export function splitPhrases(words: Words): Words {
  return words.flatMap((word) => {
    if (!hasHan(word)) return word.split(/(?<=[a-z]{3})(?=\d+$)/);
    segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
    const parts: string[] = [];
    const segments = Array.from(segmenter.segment(word), ({ segment }) => segment);
    const isLone = (text = ''): boolean => /^[^的]$/u.test(text);
    for (const [index, segment] of segments.entries()) {
      // Two lone characters are a word that the dictionary lacks. One by itself ends the word before it.
      const continues = isLone(segment) && (isLone(parts.at(-1)) || !isLone(segments[index + 1]));
      parts.push(continues && parts.at(-1) !== '的' ? (parts.pop() ?? '') + segment : segment);
    }
    return parts.filter((part) => part !== '的');
  });
}
