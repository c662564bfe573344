import { defineWords } from './dictionary';

export const useSearchWords = defineWords({
  results: ['搜索结果', 'Results'],
  noResults: (keyword: string) => [`没有找到“${keyword}”`, `Nothing found for “${keyword}”`],
  noResultsDetail: ['试试别的词，或者用名称的拼音。', 'Try other words, or another spelling.'],
  noResultsWithin: [
    '搜索只在上方的筛选条件内进行，试试去掉一个。',
    'The search keeps to the filters above. Try taking one off.',
  ],
  searchEverywhere: ['不限条件搜索', 'Search without filters'],
  showingInstead: (keyword: string) => [`已显示“${keyword}”的结果。`, `Showing results for “${keyword}”.`],
  insist: (keyword: string) => [`仍然搜索“${keyword}”`, `Search for “${keyword}” instead`],
  forgive: ['显示相近的结果', 'Show close matches'],
  recent: ['最近搜索', 'Recent searches'],
  forget: ['清除', 'Clear'],
  forgetRecent: ['清除最近搜索', 'Clear recent searches'],
});
