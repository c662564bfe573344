import type { Pair } from '../language';

export const suggestionKindNames = {
  newApp: ['新应用', 'New app'],
  brokenLink: ['链接失效', 'Broken link'],
  wrongDetails: ['信息有误', 'Wrong details'],
  discontinued: ['已停止维护', 'Discontinued'],
} as const satisfies Record<string, Pair>;

export type SuggestionKind = keyof typeof suggestionKindNames;

export const corrections = ['brokenLink', 'wrongDetails', 'discontinued'] as const;
