import { defineWords, plural } from './dictionary';

export const useBrowseWords = defineWords({
  homeSettingsDetail: [
    '选择首页显示的分类，并调整顺序。',
    'Choose the categories that Home shows, and their order.',
  ],
  moveUp: (name: string) => [`上移${name}`, `Move ${name} up`],
  moveDown: (name: string) => [`下移${name}`, `Move ${name} down`],
  reset: ['恢复默认', 'Reset'],

  topPublishers: ['高分发布者', 'Top publishers'],
  noPublishers: ['还没有发布者', 'No publishers yet'],
  noPosts: ['还没有动态', 'No posts yet'],
  noFollowedPosts: [
    '关注发布者后，他们的动态会出现在这里。',
    'Posts by the publishers that you follow appear here.',
  ],
  noRatings: ['暂无评分', 'No ratings'],
  ratingCount: (count: number) => [`${count} 个评分`, plural(count, 'rating')],
  followerCount: (count: number) => [`${count} 位粉丝`, plural(count, 'follower')],
});
