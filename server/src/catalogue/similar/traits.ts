import { wordTokens } from '../../services/search/tokens';
import { facetsOf } from '../facets/values';
import type { Compared } from './queries';

/** How much each of an app's search tokens says about what kind of app it is. */
export type Traits = Map<string, number>;

export const IN_DESCRIPTION = 0.4;
const weights = { alternative: 6, tag: 1.5, summary: 1.5, title: 1, tagWord: 1, description: IN_DESCRIPTION };
/** A description says what the app is at its start, and then goes into detail. */
const DESCRIPTION_START = 400;
/** "PyChess" is about chess. */
const INNER_WORD = /(\p{Ll})(\p{Lu})/gu;

type Described = Compared & Partial<Record<'description' | 'descriptionZh' | 'descriptionEn', string | null>>;

export function traitsOf(app: Described): Traits {
  const wordsIn = (...texts: (string | null | undefined)[]): string[] => wordTokens(texts.join('\n'));
  const facets = (fields: Parameters<typeof facetsOf>[0]): string[] =>
    facetsOf(fields).map(({ token }) => token);
  const descriptions = [app.description, app.descriptionZh, app.descriptionEn];
  const tokens: Record<keyof typeof weights, string[]> = {
    alternative: facets({ alternativeTo: app.alternativeTo }),
    tag: facets({ tags: app.tags }),
    summary: wordsIn(app.summary, app.summaryZh, app.summaryEn),
    title: wordsIn(
      ...[app.title, app.titleZh, app.titleEn].map((title) => title?.replace(INNER_WORD, '$1 $2')),
    ),
    tagWord: wordsIn(...app.tags),
    description: wordsIn(...descriptions.map((text) => text?.slice(0, DESCRIPTION_START))),
  };
  const traits: Traits = new Map();
  for (const [place, weight] of Object.entries(weights))
    for (const token of new Set(tokens[place as keyof typeof weights]))
      traits.set(token, (traits.get(token) ?? 0) + weight);
  // What a description keeps coming back to is its subject, unless every text does, which rarity tells.
  for (const token of tokens.description.filter((word, index, all) => all.indexOf(word) < index))
    traits.set(token, (traits.get(token) ?? 0) + weights.description);
  return traits;
}

/** Damps the score of an app that says a lot, which shares something with nearly everything. */
export const breadthOf = (traits: Traits): number =>
  Math.sqrt([...traits.values()].reduce((sum, weight) => sum + Math.min(weight, 3), 20));
