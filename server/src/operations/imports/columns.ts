import { type ImportColumn, linkKinds } from '@plaza/shared-api';
import { appFields } from '../../catalogue/apps/fields';

/** A sheet names an app's category and publisher, where the app holds their ids. */
const byName = { categoryId: 'category', publisherId: 'publisher' } as const;

/** An app's latest release, by the name of each field's column. */
export const releaseColumns = {
  version: 'version',
  releasedAt: 'releasedAt',
  releaseNotes: 'notes',
  releaseNotesZh: 'notesZh',
  releaseNotesEn: 'notesEn',
} as const;

interface Described<Column> {
  column: Column;
  /** Beside its own name, these mean it and nothing else. */
  headings: readonly string[];
  blank?: unknown;
}

export type SheetColumn = Exclude<ImportColumn, (typeof linkKinds)[number]>;

/** The columns that an export writes, in order. */
export const sheetColumns: Described<SheetColumn>[] = [
  { column: 'id', headings: ['applicationId', 'appId', '应用ID'], blank: 0 },
  ...Object.entries(appFields).map(([name, field]) => ({
    ...field,
    column: byName[name as keyof typeof byName] ?? name,
  })),
  { column: 'subcategory', headings: ['子分类', '二级分类'] },
  { column: 'version', headings: ['版本', '版本号'] },
  { column: 'releasedAt', headings: ['releaseDate', '发布日期'] },
  { column: 'releaseNotes', headings: ['更新说明'] },
  { column: 'releaseNotesZh', headings: ['中文更新说明'] },
  { column: 'releaseNotesEn', headings: ['英文更新说明'] },
];

/**
 * Names that often mean a column, the likeliest first. One is taken only where no surer name is there,
 * and a value under it that does not fit is a warning. A dot leads into a nested field.
 */
export const hints: Partial<Record<ImportColumn, string>> = {
  title:
    'app application software product tool project site siteName label 应用 软件 软件名称 产品 产品名称 网站名称 站点 名字',
  link: 'website homepage href site uri web address 官网 官方网站 主页 网站 地址',
  summary: 'tagline slogan shortDescription subtitle excerpt blurb intro 一句话介绍 介绍 说明',
  description: 'desc longDescription about details body 详细介绍',
  category: 'categories category.name group section folder taxonomy genre 类型 分组 一级分类',
  subcategory: 'subgroup subsection',
  publisher:
    'publisher.name developer.name author author.name vendor company maker organization 作者 厂商 公司 开发商',
  tags: 'keywords topics labels 关键词',
  imageUrl: 'logo icon image favicon img avatar thumbnail 标志',
  screenshots: 'screenshot images gallery 屏幕截图',
  platforms: 'os operatingSystem 系统 操作系统 支持平台',
  pricing: 'price pricingModel 价格 收费',
  licenses: 'license.id license.spdxId 协议 授权',
  alternativeTo: 'replaces 替代',
  source: 'source sourceCode repository repo repository.url github git code 源码 源代码 仓库',
  download: 'download downloads 下载',
  demo: 'demo liveDemo 演示',
  docs: 'docs documentation doc manual 文档',
  donate: 'donate donation funding sponsor 捐助 赞助',
  version: 'latestVersion currentVersion 最新版本',
  releasedAt: 'released releasedOn 发布时间',
  releaseNotes: 'changelog whatsNew 更新日志',
};

/** The same for the fields of a nested release, such as `latest_release.tag`. */
export const releaseHints: Partial<Record<ImportColumn, string>> = {
  version: 'version tag tagName name',
  releasedAt: 'releasedAt publishedAt date',
  releaseNotes: 'notes body',
};

/** Their cells hold addresses, so a cell that links somewhere means its target. */
export const addressColumns: readonly ImportColumn[] = [
  'link',
  'imageUrl',
  'screenshots',
  'feedUrl',
  ...linkKinds,
];
