import type { Row } from '@plaza/shared-api';
import { pinyin } from 'pinyin-pro';
import type { Random } from '../random';

// It shares no code with the server's search, and picks apps without asking whether they can be found.

export type App = Row<'adminListApps'>;

export interface Query {
  text: string;
  /** Any app with this title will do. */
  title: string;
}

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const EXTRA_WORDS = [
  'download',
  'app',
  'free',
  'software',
  'linux',
  'online',
  'windows',
  'alternative',
  'tutorial',
  'latest',
];
const EXTRA_CHINESE = ['下载', '软件', '官网', '软件下载', '电脑版', '中文版', '教程', '怎么用'];
/** A phrase that more apps have does not say which one is wanted. */
const MAX_SHARING_APPS = 5;

const isChinese = (text: string): boolean => /^\p{Script=Han}{2,}$/u.test(text);
const chineseTitleOf = ({ title, titleZh }: App): string | undefined =>
  [title, titleZh ?? ''].find(isChinese);
const readingOf = (text: string): string => pinyin(text, { toneType: 'none', separator: '', v: true });
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export const textsOf = (app: App): Record<string, string> => ({
  title: [app.title, app.titleZh, app.titleEn].filter(Boolean).join('\n'),
  summary: [app.summary, app.summaryZh, app.summaryEn, ...app.tags].filter(Boolean).join('\n'),
  description: [app.description, app.descriptionZh, app.descriptionEn].filter(Boolean).join('\n'),
});

/** Each gives what someone might type for an app, or nothing where the kind does not apply to it. */
function kindsFor(apps: readonly App[], random: Random): Record<string, (app: App) => string | undefined> {
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[random.upTo(items.length) - 1];
  const texts = apps.map((app) => Object.values(textsOf(app)).join('\n'));
  const characters = [...new Set(texts.join('').match(/\p{Script=Han}/gu))];
  const sounds = new Map(characters.map((character) => [character, readingOf(character)]));

  /** Anywhere in a word of five letters or more, its first letter included. */
  const slip = (change: (head: string, tail: string) => string) => (app: App) => {
    const title = app.title.toLowerCase();
    const word = pick(title.match(/[a-z]{5,}/g) ?? []);
    if (!word) return undefined;
    const at = random.upTo(word.length) - 1;
    const typed = title.replace(word, change(word.slice(0, at), word.slice(at)));
    return typed === title ? undefined : typed;
  };

  return {
    'A wrong letter': slip((head, tail) => head + pick(ALPHABET) + tail.slice(1)),
    'A missing letter': slip((head, tail) => head + tail.slice(1)),
    'Swapped letters': slip((head, tail) => head + tail.charAt(1) + tail.charAt(0) + tail.slice(2)),
    'A name split'({ title }) {
      if (!/^[a-z]{6,}$/i.test(title)) return undefined;
      const at =
        title.search(/(?<=[a-z])[A-Z]/) > 0
          ? title.search(/(?<=[a-z])[A-Z]/)
          : 2 + random.upTo(title.length - 5);
      return `${title.slice(0, at)} ${title.slice(at)}`.toLowerCase();
    },
    'A name joined': ({ title }) =>
      /^\w+([ .'-]+\w+){1,2}$/.test(title) ? title.toLowerCase().replace(/\W/g, '') : undefined,
    'A plural, or a singular'(app) {
      const title = app.title.toLowerCase();
      if (!/[a-z]{4}$/.test(title)) return undefined;
      if (/[^su]s$/.test(title)) return title.replace(/ies$/, 'ys').slice(0, -1);
      return /(s|x|z|ch|sh)$/.test(title) ? `${title}es` : `${title.replace(/(?<![aeiou])y$/, 'ie')}s`;
    },
    'An extra word'({ title }) {
      if (isChinese(title)) return title + pick(EXTRA_CHINESE);
      const words = [title.toLowerCase(), pick(EXTRA_WORDS)];
      return (random.upTo(4) === 1 ? words.reverse() : words).join(' ');
    },
    Pinyin: (app) => chineseTitleOf(app) && readingOf(chineseTitleOf(app) ?? ''),
    'A sound-alike character'(app) {
      const title = chineseTitleOf(app) ?? '';
      const right = pick([...title]) ?? '';
      const wrong = pick(
        characters.filter((other) => other !== right && sounds.get(other) === sounds.get(right)),
      );
      return wrong && title.replace(right, wrong);
    },
    /** Three words in a row from the summary, with no space and none of the small words between them. */
    'A Chinese phrase'(app) {
      const clause = pick((app.summaryZh ?? app.summary)?.match(/\p{Script=Han}{6,}/gu) ?? []) ?? '';
      const words = Array.from(segmenter.segment(clause), ({ segment }) => segment).filter(
        (word) => !/^[的了和与或及在是为]$/.test(word),
      );
      const chosen = words.slice(random.upTo(Math.max(1, words.length - 2)) - 1).slice(0, 3);
      const sharing = texts.filter((text) => chosen.every((word) => text.includes(word)));
      return chosen.length === 3 && sharing.length <= MAX_SHARING_APPS ? chosen.join('') : undefined;
    },
  };
}

/** Up to `count` queries of each kind, each for another app. A kind that fits no app is left out. */
export function makeQueries(apps: readonly App[], random: Random, count: number): [string, Query[]][] {
  const byKind = Object.entries(kindsFor(apps, random)).map(([kind, typeFor]): [string, Query[]] => {
    const shuffled = apps.map((app) => ({ app, place: random.fraction() })).sort((a, b) => a.place - b.place);
    const queries: Query[] = [];
    for (const { app } of shuffled) {
      const text = queries.length < count && typeFor(app);
      if (text && text.length <= 100) queries.push({ text, title: app.title });
    }
    return [kind, queries];
  });
  return byKind.filter(([, queries]) => queries.length > 0);
}
