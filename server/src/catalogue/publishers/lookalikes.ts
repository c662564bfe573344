import { distance } from 'fastest-levenshtein';
import { fold, runsOf } from '../../services/search/fold';

/** Digits and signs that pass for letters count as those letters. It is stored, so a change to it needs a migration. */
export function skeletonOf(name: string): string {
  const lookalikes: Record<string, string> = { 0: 'o', 1: 'l', i: 'l', 3: 'e', 5: 's' };
  return runsOf(fold(name))
    .map(({ text }) => text)
    .join('')
    .replace(/[0135i]/g, (character) => lookalikes[character] ?? character);
}

/** A name this long is similar to any name that holds it. */
const MIN_HELD_LENGTH = 4;
const allowedEdits = (length: number): number => Math.floor((length + 1) / 5);

/** Takes two skeletons. */
export function areSimilar(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  if (shorter >= MIN_HELD_LENGTH && (one.includes(other) || other.includes(one))) return true;
  const allowed = allowedEdits(shorter);
  return shorter > 0 && Math.abs(one.length - other.length) <= allowed && distance(one, other) <= allowed;
}

/** A similar skeleton holds one of `pieces`, since the edits cannot spoil them all, or else it is one of `parts`. */
export interface Clues {
  pieces: string[];
  parts: string[];
}

export function cluesTo(skeleton: string): Clues {
  const characters = [...skeleton];
  const cut = (start: number, end: number): string => characters.slice(start, end).join('');
  const count = allowedEdits(skeleton.length) + 1;
  const edge = (place: number): number => Math.floor((place * characters.length) / count);
  return {
    pieces: Array.from({ length: count }, (_, place) => cut(edge(place), edge(place + 1))).filter(Boolean),
    parts: characters
      .flatMap((_, start) => characters.map((_, last) => cut(start, last + 1)))
      .filter((part) => part.length >= MIN_HELD_LENGTH),
  };
}
