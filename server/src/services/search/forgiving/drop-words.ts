import { isFiller } from './fillers';
import type { Prober, Words } from './prober';

/** Bounds the wordings to try. */
const MAX_TELLING_WORDS = 5;

type HitsOf = (word: string) => number;

/** A character of Chinese says about as much as two letters. */
const weightOf = (words: Words): number => words.join('').replace(/\p{Script=Han}/gu, '..').length;

function bestBy<Option>(
  options: readonly Option[],
  ...scores: ((option: Option) => number)[]
): Option | undefined {
  return [...options].sort((a, b) => scores.reduce((decided, score) => decided || score(b) - score(a), 0))[0];
}

/** The runs of these words that spell a title, with how many rows have their words. */
async function findTitles(prober: Prober, words: Words): Promise<{ title: Words; hits: number }[]> {
  const spans = words.flatMap((_, start) =>
    words.slice(start).map((_, extra) => words.slice(start, start + extra + 1)),
  );
  const counts = await prober.count(spans, 'spelling');
  const titles = spans.filter((span, index) => counts[index] && weightOf(span) >= 2);
  const hits = await prober.count(titles);
  return titles.map((title, index) => ({ title, hits: hits[index] ?? 0 }));
}

/** Keeps as many words as any row has, preferring those that are seen together more than chance explains. */
async function findWordsTogether(prober: Prober, words: Words, hitsOf: HitsOf): Promise<Words> {
  if (words.length === 0 || (await prober.finds(words))) return words;
  const wordings = words.map((_, place) => words.filter((_, other) => other !== place));
  const counts = await prober.count(wordings);
  const options = wordings.map((kept, place) => ({
    kept,
    hits: counts[place] ?? 0,
    lost: hitsOf(words[place] ?? ''),
  }));
  const best = bestBy(
    options,
    ({ hits, lost }) => hits * lost,
    ({ lost }) => lost,
  );
  return findWordsTogether(prober, best?.kept ?? [], hitsOf);
}

/** Leaves out the words that say least. What remains must be a title, or a fair part beside the words that nothing has. */
export async function dropWords(prober: Prober, words: Words): Promise<Words | undefined> {
  const telling = words.filter((word) => !isFiller(word));
  const counts = await prober.count(telling.map((word) => [word]));
  const hitsOf: HitsOf = (word) => counts[telling.indexOf(word)] ?? 0;
  const known = telling.filter(hitsOf).slice(0, MAX_TELLING_WORDS);
  const lacking = (title: Words): Words => telling.filter((word) => !title.includes(word));
  const titles = (await findTitles(prober, words)).filter(
    ({ title }) => telling.length === 0 || lacking(title).length < telling.length,
  );
  const { title, hits = 0 } =
    bestBy(
      titles,
      (found) => -lacking(found.title).length,
      (found) => found.title.length,
      (found) => -found.hits,
    ) ?? {};

  if (title && lacking(title).length === 0) return title;
  for (const wording of [words, telling]) if (await prober.finds(wording)) return wording;
  // A title stands for the whole, unless several words are left over, and one of them is rarer.
  const leftOver = lacking(title ?? []).filter(hitsOf);
  if (title && (leftOver.length <= 1 || leftOver.every((word) => hitsOf(word) >= hits))) return title;
  const kept = await findWordsTogether(prober, known, hitsOf);
  const unknown = telling.filter((word) => !hitsOf(word));
  return weightOf(kept) >= Math.max(3, weightOf(unknown) / 2) ? kept : undefined;
}
