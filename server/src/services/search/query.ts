import type { Match } from '../../platform/database/dialect';
import { type Run, runsOf } from './fold';
import {
  ANYWHERE,
  encode,
  hostToken,
  IN_GIST,
  IN_TITLE,
  type Place,
  spellingToken,
  wholeTitleToken,
} from './token-forms';
import { foldForSearch, joinRuns, pairsOf, stemOf } from './words';

/** A row is a hit if it matches `anywhere`. The others rank it. */
export type SearchQuery = Record<'anywhere' | 'inGist' | 'inTitle' | 'spelling' | 'wholeTitle', Match>;

/** Joined, `a b` is the start of far too much. */
const MIN_JOINED_START = 5;
const SITE_ADDRESS = /^\s*(?:https?:\/\/)?(?:www\.)?(\S+?)\/?\s*$/;

const allOf = (all: Match[]): Match => (all.length === 1 && all[0]) || { all };
export const anyOf = (any: Match[]): Match => (any.length === 1 && any[0]) || { any };

function matchWord(place: Place, word: string, isPrefix = true): Match {
  const stem = stemOf(word);
  const own = { token: place + encode(word), isPrefix };
  return stem === word ? own : { any: [own, { token: place + encode(stem) }] };
}

/** `wi` in `wi-fi` is finished, and as a start it would match half of all texts. */
function matchRun(place: Place, { text, isUnspaced }: Run, next?: Run): Match {
  if (!isUnspaced) return matchWord(place, text, text.length > 2 || next?.isUnspaced !== false);
  const pairs = new Set(pairsOf(text));
  return allOf((pairs.size > 0 ? [...pairs] : [text]).map((part) => ({ token: place + encode(part) })));
}

/** Each word is a pass over the index, so a repeat, or the start of another word, is left out. */
function withoutImplied(chunks: readonly Run[][]): Run[][] {
  const words = chunks.flat();
  const isImplied = (word: Run, index = words.indexOf(word)): boolean =>
    words.some((other, otherIndex) =>
      other.text === word.text ? otherIndex < index : other.text.startsWith(word.text),
    );
  return chunks.filter((runs) => !runs.every((run) => isImplied(run)));
}

/** `e-book viewer` finds those words, `ebook viewer`, and `ebookviewer`. */
function matchText(place: Place, folded: string): Match {
  const chunks = folded.split(/\s+/).map(runsOf);
  const orJoined = (apart: Match, runs: readonly Run[]): Match => {
    const joined = joinRuns(runs);
    return runs.length > 1
      ? { any: [apart, matchWord(place, joined, joined.length >= MIN_JOINED_START)] }
      : apart;
  };
  const needed = withoutImplied(chunks).map((runs) =>
    orJoined(
      allOf(
        withoutImplied(runs.map((run) => [run]))
          .flat()
          .map((run, index, all) => matchRun(place, run, all[index + 1])),
      ),
      runs,
    ),
  );
  return chunks.filter((runs) => runs.length > 0).length > 1
    ? orJoined(allOf(needed), chunks.flat())
    : allOf(needed);
}

function matchSpelling(folded: string): Match {
  const runs = runsOf(folded);
  const spellings = new Set([
    joinRuns(runs),
    runs.map(({ text }) => stemOf(text)).join(''),
    stemOf(joinRuns(runs)),
  ]);
  return anyOf([...spellings].map((spelling) => ({ token: spellingToken(spelling) })));
}

/** `alsoMeans` holds folded texts that count as the keyword itself. */
export function parseQuery(keyword: string, alsoMeans: readonly string[] = []): SearchQuery {
  const folded = foldForSearch(keyword);
  const wholeTitle = { token: wholeTitleToken(folded) };
  if (runsOf(folded).length === 0)
    return {
      anywhere: wholeTitle,
      inGist: wholeTitle,
      inTitle: wholeTitle,
      spelling: wholeTitle,
      wholeTitle,
    };

  const texts = [folded, ...alsoMeans];
  const host = SITE_ADDRESS.exec(folded)?.[1];
  const asHost = host ? [{ token: hostToken(joinRuns(runsOf(host))) }] : [];
  return {
    anywhere: anyOf([...texts.map((text) => matchText(ANYWHERE, text)), ...asHost]),
    inGist: anyOf([...texts.map((text) => matchText(IN_GIST, text)), ...asHost]),
    inTitle: anyOf(texts.map((text) => matchText(IN_TITLE, text))),
    spelling: anyOf(texts.map(matchSpelling)),
    wholeTitle,
  };
}
