import { sha256 } from '../../platform/secrets';

// Stored indexes hold these tokens, so a change to their form needs a migration that marks them for `reindexing.ts`.

/** A token's first letter says where it was found. */
export const ANYWHERE = 'a';
export const IN_TITLE = 't';
/** In the title, or in the short texts that say what a thing is. */
export const IN_GIST = 'g';
export type Place = typeof ANYWHERE | typeof IN_TITLE | typeof IN_GIST;

/** Ends pinyin, so that it is never taken for an English word's stem. A prefix search does not notice. */
export const PINYIN_END = '0';

const MAX_WORD_LENGTH = 40;

export const encodeCharacter = (character: string): string =>
  `0${(character.codePointAt(0) ?? 0).toString(36).padStart(4, '0')}`;

/** Anything but a-z and 1-9 becomes 0 and four base-36 digits, so that a prefix stays a prefix. */
export const encode = (word: string): string =>
  /^[a-z1-9]{1,40}$/.test(word)
    ? word
    : word.slice(0, MAX_WORD_LENGTH).replace(/[^a-z1-9]/gu, encodeCharacter);

const digest = (text: string): string => sha256(text).slice(0, 16);

/** The whole title, as written. */
export const wholeTitleToken = (folded: string): string => `w${digest(folded.trim().replace(/\s+/g, ' '))}`;

/** The whole title in any other spelling: without punctuation, by its stems, or in pinyin or initials. */
export const spellingToken = (joined: string): string => `s${digest(joined)}`;

/** Matched only whole, or `git` would find every app that links to GitHub. */
export const hostToken = (joined: string): string => `h${encode(joined)}`;

/** For an exact value that lists filter by. No keyword makes one. */
export const factToken = (fact: string): string => `f${digest(fact)}`;
