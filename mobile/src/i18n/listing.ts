import { closeHanGaps, defineWords, plural } from './dictionary';

export const useListingWords = defineWords({
  platform: ['平台', 'Platforms'],
  pricing: ['价格', 'Price'],
  license: ['许可证', 'Licences'],
  tag: ['标签', 'Tags'],
  alternativeTo: ['可替代', 'Alternative to'],
  information: ['信息', 'Information'],
  listed: ['收录时间', 'Listed'],
  version: ['版本', 'Version'],
  links: ['更多链接', 'More links'],
  downloadFor: (platform: string) => [closeHanGaps(`下载 ${platform} 版`), `Download for ${platform}`],
  similar: ['相似应用', 'Similar apps'],

  clearFilters: ['清除筛选', 'Clear all'],
  showApps: (count: number) => [`查看 ${count.toLocaleString('en')} 个应用`, `Show ${plural(count, 'app')}`],
  noCategories: ['还没有分类', 'No categories yet'],
  collection: ['专题', 'Collection'],
  collections: ['专题', 'Collections'],
});
