import { defineWords, plural } from './dictionary';

export const useReleaseWords = defineWords({
  whatIsNew: ['新版本', "What's new"],
  earlier: (count: number) => [`${count} 个历史版本`, plural(count, 'earlier release')],
  releaseGone: ['这个版本已不存在', 'That release is no longer here'],

  updates: ['应用更新', 'Updates'],
  updatesDetail: ['收藏和关注的应用的新版本', 'From your favourites and follows'],
  isNew: ['新', 'New'],
  noUpdates: ['还没有更新', 'No updates yet'],
  noUpdatesDetail: [
    '收藏应用或关注发布者后，新版本会出现在这里。',
    'Favourite an app or follow a publisher, and its new releases appear here.',
  ],

  releases: ['版本', 'Releases'],
  announce: ['发布新版本', 'Announce a release'],
  publish: ['发布', 'Announce'],
  correct: ['修改版本', 'Correct the release'],
  noReleases: ['还没有版本', 'No releases yet'],
  noReleasesDetail: [
    '收藏了这个应用或关注了你的人会收到新版本的提醒。',
    'Whoever has favourited this app or follows you hears of each new one.',
  ],
  version: ['版本号', 'Version'],
  date: ['发布日期', 'Date'],
  wholeDate: ['请填写完整的日期。', 'Enter the whole date.'],
  notes: ['更新说明', 'Notes'],
  notesZh: ['中文说明', 'Notes in Chinese'],
  notesEn: ['英文说明', 'Notes in English'],
  translations: ['翻译', 'Translations'],
  translationsDetail: ['读者会看到自己语言的说明', 'Readers get the notes in their language'],
});
