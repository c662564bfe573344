import type { Language } from '@plaza/shared-api';
import { catalogueTexts } from './texts/catalogue';
import { commonTexts } from './texts/common';
import { deskTexts } from './texts/desk';
import { fieldTexts } from './texts/fields';
import { importTexts } from './texts/imports';
import { listingTexts } from './texts/listings';
import { makerTexts } from './texts/makers';
import { peopleTexts } from './texts/people';
import { secondFactorTexts } from './texts/second-factor';
import type { Texts } from './texts/texts';
import { upkeepTexts } from './texts/upkeep';
import { valueTexts } from './texts/values';

const texts = {
  ...commonTexts,
  ...fieldTexts,
  ...valueTexts,
  ...deskTexts,
  ...catalogueTexts,
  ...importTexts,
  ...listingTexts,
  ...makerTexts,
  ...peopleTexts,
  ...secondFactorTexts,
  ...upkeepTexts,
};

export type Group = keyof typeof texts;
export type NameIn<G extends Group> = keyof (typeof texts)[G] & string;
export type TextKey = { [G in Group]: `${G}.${NameIn<G>}` }[Group];
export type FieldName = NameIn<'field'>;

export function keysIn(group: Group): TextKey[] {
  return Object.keys(texts[group]).map((name) => `${group}.${name}` as TextKey);
}

export function dictionaryOf(language: Language): Record<string, string> {
  const groups: Texts = texts;
  return Object.fromEntries(
    Object.entries(groups).flatMap(([group, entries]) =>
      Object.entries(entries).map(([name, [chinese, english]]) => [
        `${group}.${name}`,
        language === 'en' ? english : chinese,
      ]),
    ),
  );
}
