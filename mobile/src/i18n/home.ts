import { closeHanGaps, defineWords, grouped, plural } from './dictionary';

/** These load with `Home`, so a word that only a later screen needs belongs elsewhere. */
export const useHomeWords = defineWords({
  search: ['搜索', 'Search'],
  searchHint: ['搜索应用、发布者和动态', 'Search apps, publishers and posts'],
  clearSearch: ['清空搜索', 'Clear the search'],
  homeSettings: ['首页设置', 'Home settings'],
  partFailed: ['部分内容加载失败', 'Part of this page did not load'],
  banners: ['推荐', 'Highlights'],
  qrCodeOf: (title: string) => [`“${title}”的二维码`, `QR code for “${title}”`],
  categories: ['分类', 'Categories'],
  subcategories: ['子分类', 'Subcategories'],
  allCategories: ['全部分类', 'All categories'],
  allApps: ['全部应用', 'All apps'],
  appCount: (count: number) => [`${grouped(count)} 个应用`, plural(count, 'app')],
  noApps: ['还没有应用', 'No apps yet'],
  noAppsDetail: ['发布者上架的应用会出现在这里。', 'Apps appear here as publishers list them.'],
  noMatches: ['没有符合条件的应用', 'No app matches'],
  filters: ['筛选', 'Filters'],
  removeFilter: (name: string) => [`取消筛选：${name}`, `Remove the filter: ${name}`],

  verified: ['已验证', 'Verified'],
  sort: ['排序', 'Order'],
  featured: ['精选', 'Featured'],
  popular: ['热门', 'Popular'],
  newest: ['最新', 'Newest'],
  rating: ['高分', 'Top rated'],
  updated: ['最近更新', 'Updated'],

  // The heading of a list, by what narrows it.
  platform: (name: string) => [closeHanGaps(`${name} 应用`), `${name} apps`],
  pricing: (name: string) => [`${name}应用`, `${name} apps`],
  license: (name: string) => [closeHanGaps(`${name} 许可的应用`), `Apps under ${name}`],
  tag: (name: string) => [`标签：${name}`, `Tagged “${name}”`],
  alternativeTo: (name: string) => [closeHanGaps(`${name} 的替代品`), `Alternatives to ${name}`],
});
