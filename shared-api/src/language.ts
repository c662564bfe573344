export const languages = ['zh-CN', 'en'] as const;
export type Language = (typeof languages)[number];

/** A text that a person sees, in every language. */
export type Localized = Readonly<Record<Language, string>>;

/** The first of a reader's language tags that Plaza speaks. No stated wish means Chinese. */
export function pickLanguage(preferredTags: readonly string[]): Language {
  const tags = preferredTags.map((tag) => tag.trim().toLowerCase()).filter((tag) => tag && tag !== '*');
  const known = tags.find((tag) => /^(zh|en)\b/.test(tag));
  return tags.length === 0 || known?.startsWith('zh') ? 'zh-CN' : 'en';
}

/** The language that an `Accept-Language` header asks for. */
export function acceptedLanguage(header = ''): Language {
  const wishes = header.split(',').map((part) => {
    const [tag = '', quality = '1'] = part.split(/\s*;\s*q=/);
    return { tag, quality: Number(quality) };
  });
  const wanted = wishes.filter(({ quality }) => quality > 0).sort((a, b) => b.quality - a.quality);
  return pickLanguage(wanted.map(({ tag }) => tag));
}

/** The language that an address names with `?lang=`, if Plaza speaks it. */
export function namedLanguage(tag: unknown): Language | undefined {
  return typeof tag === 'string' && /^(zh|en)\b/i.test(tag) ? pickLanguage([tag]) : undefined;
}

/** A category's two names may come in either order, so the script decides which one fits the reader. */
export function categoryLabel(
  category: { name: string; altName: string | null },
  language: Language,
): string {
  const fits = (name: string): boolean => /\p{Script=Han}/u.test(name) === (language === 'zh-CN');
  return category.altName && !fits(category.name) && fits(category.altName)
    ? category.altName
    : category.name;
}

export type Pair = readonly [chinese: string, english: string];

export const textIn = (language: Language, [chinese, english]: Pair): string =>
  language === 'en' ? english : chinese;

export type Translated<Name extends string> = Record<Name, string | null> &
  Record<`${Name}${'Zh' | 'En'}`, string | null>;

/** The reader's translation, else the text as written, else the only translation that there is. */
export function translated<Name extends string, Holder extends Translated<Name>>(
  holder: Holder,
  name: Name,
  language: Language,
): string | Holder[Name] {
  const texts: Record<string, string | null> = holder;
  const [own, other] = language === 'en' ? ['En', 'Zh'] : ['Zh', 'En'];
  return texts[name + own] ?? texts[name] ?? texts[name + other] ?? holder[name];
}
