import type { AppFields } from '../../platform/database/tables';
import { pick } from '../../platform/pick';

interface Field<Value> {
  /** What a new app gets. A field without one is required. */
  blank?: Value;
  /** Watched words screen the first four. Search finds the first three, and ranks by that order. No `setting` is a user's text. */
  holds: 'title' | 'gist' | 'words' | 'link' | 'images' | 'setting';
  /** The names that a spreadsheet's column may go by, beside the field's own. */
  headings: readonly string[];
}

/** Every field that staff may set, in the order of an export's columns. The contract's `appInput` decides which there are. */
export const appFields: { [Name in keyof AppFields]: Field<AppFields[Name]> } = {
  title: {
    holds: 'title',
    headings: ['name', 'appName', '名称', '名稱', '标题', '標題', '应用名称', '应用名'],
  },
  summary: { holds: 'gist', blank: null, headings: ['简介', '簡介', '摘要'] },
  description: { holds: 'words', blank: null, headings: ['描述', '详情', '详细描述'] },
  link: { holds: 'link', headings: ['url', '链接', '鏈接', '連結', '网址', '網址'] },
  categoryId: { holds: 'setting', headings: ['分类', '分類', '类别'] },
  publisherId: {
    holds: 'setting',
    blank: null,
    headings: ['developer', '发布者', '發布者', '發佈者', '开发者'],
  },
  tags: { holds: 'gist', blank: [], headings: ['tag', '标签', '標籤'] },
  imageUrl: { holds: 'images', blank: null, headings: ['icon', 'image', '图标', '图片'] },
  screenshots: { holds: 'images', blank: [], headings: ['截图'] },
  displayOrder: { holds: 'setting', blank: 0, headings: ['排序', '显示顺序'] },
  isActive: { holds: 'setting', blank: true, headings: ['active', '显示', '是否显示', '启用', '是否启用'] },
  platforms: { holds: 'setting', blank: [], headings: ['platform', '平台'] },
  pricing: { holds: 'setting', blank: null, headings: ['定价', '收费方式'] },
  licenses: { holds: 'words', blank: [], headings: ['license', 'licence', 'licences', '许可证', '开源协议'] },
  alternativeTo: { holds: 'gist', blank: [], headings: ['可替代'] },
  links: { holds: 'link', blank: [], headings: ['更多链接'] },
  titleZh: { holds: 'title', blank: null, headings: ['中文名', '中文名称'] },
  titleEn: { holds: 'title', blank: null, headings: ['英文名', '英文名称'] },
  summaryZh: { holds: 'gist', blank: null, headings: ['中文简介'] },
  summaryEn: { holds: 'gist', blank: null, headings: ['英文简介'] },
  descriptionZh: { holds: 'words', blank: null, headings: ['中文描述'] },
  descriptionEn: { holds: 'words', blank: null, headings: ['英文描述'] },
  feedUrl: { holds: 'setting', blank: null, headings: ['releaseFeed', '版本订阅源'] },
};

export const appFieldNames = Object.keys(appFields) as (keyof AppFields)[];

export const appDefaults = Object.fromEntries(
  Object.entries(appFields).flatMap(([name, { blank }]) => (blank === undefined ? [] : [[name, blank]])),
) as Omit<AppFields, 'title' | 'link' | 'categoryId'>;

export const appFieldsOf = (app: AppFields): AppFields => pick(app, appFieldNames);

type Strings = Record<string, string[]>;

type Holding = Exclude<Field<unknown>['holds'], 'setting'>;

const namesHolding = (kind: Holding): (keyof AppFields)[] =>
  appFieldNames.filter((name) => appFields[name].holds === kind);
export const namesByKind = {
  title: namesHolding('title'),
  gist: namesHolding('gist'),
  words: namesHolding('words'),
  link: namesHolding('link'),
  images: namesHolding('images'),
};

function textsIn(value: AppFields[keyof AppFields] | undefined): string[] {
  if (!Array.isArray(value)) return typeof value === 'string' ? [value] : [];
  return value.map((item) => (typeof item === 'string' ? item : item.url));
}

/** The fields that hold one of these, each as a list. */
export const fieldsHolding = (app: Partial<AppFields>, ...kinds: Holding[]): Strings =>
  Object.fromEntries(
    appFieldNames
      .filter((name) => kinds.some((kind) => appFields[name].holds === kind))
      .map((name) => [name, textsIn(app[name])]),
  );

export function textsHeld(app: Partial<AppFields>, kind: Holding): string[] {
  const texts: string[] = [];
  for (const name of namesByKind[kind]) texts.push(...textsIn(app[name]));
  return texts;
}

export const imagesOf = (app: Partial<AppFields>): string[] => textsHeld(app, 'images');
