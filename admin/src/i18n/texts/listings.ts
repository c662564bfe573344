import type { Texts } from './texts';

export const listingTexts = {
  markdown: {
    help: ['支持 Markdown。', 'Markdown works here.'],
    preview: ['预览', 'Preview'],
    hidePreview: ['收起预览', 'Hide preview'],
    empty: [
      '输入文字后在此预览。可以试试 **加粗**、- 列表、# 标题或 [文字](网址)。',
      'Type something to see it here. Try **bold**, - a list, # a heading or [words](address).',
    ],
  },
  translations: {
    title: ['翻译', 'Translations'],
    help: [
      '读者会看到其语言的译文；没有译文时显示原文。',
      'Readers get their own language, or else the original.',
    ],
    add: ['添加翻译', 'Add translations'],
    fold: ['收起', 'Fold away'],
  },
  release: {
    add: ['添加版本', 'Add release'],
    addHelp: [
      '收藏了该应用或关注其发布者的用户会在“更新”中看到它。',
      'People who favourited the app or follow its publisher find it under Updates.',
    ],
    none: [
      '还没有版本。添加一个，告诉用户有哪些更新。',
      'No releases yet. Add one to tell users what is new.',
    ],
    noDay: ['请输入完整的日期。', 'Enter the whole date.'],
    laterDay: ['不能晚于今天。', 'It cannot be later than today.'],
  },
  collection: {
    create: ['新建合集', 'New collection'],
    edit: ['编辑合集', 'Edit collection'],
    deleteHelp: [
      '合集将被删除且无法恢复，其中的应用不受影响。',
      'This cannot be undone. Its apps stay listed.',
    ],
    appsHelp: [
      '拖动手柄，或聚焦手柄后按 ↑ ↓ 调整顺序。用户只会看到公开的应用。',
      'Drag a handle, or focus it and press ↑ or ↓. Users see only the public apps.',
    ],
    addApp: ['搜索并添加应用', 'Search for an app to add'],
    count: ['已选 %{count} 个，最多 %{max} 个。', '%{count} of at most %{max}.'],
    full: ['已达上限 %{max} 个，请先移除一个再添加。', 'It is full at %{max}. Remove one to add another.'],
    noApps: ['还没有应用，请在上方搜索并添加。', 'No apps yet. Search above to add the first.'],
    deletedApp: ['应用 #%{id} 已被删除', 'App #%{id} has been deleted'],
    moved: ['%{name} 现在排第 %{place} 位。', '%{name} is now number %{place}.'],
  },
  shelf: {
    arrange: ['编排首页', 'Arrange Home'],
    help: [
      '拖动手柄，或聚焦手柄后按 ↑ ↓ 调整顺序。修改立即生效。',
      'Drag a shelf by its handle, or focus the handle and press ↑ or ↓. Changes go live at once.',
    ],
    automatic: ['自动', 'Automatic'],
    switch: ['在首页显示 %{name}', 'Show %{name} on Home'],
    empty: ['没有可显示的应用，首页会略过它。', 'It has no app to show, so Home leaves it out.'],
    noneShown: [
      '首页目前没有栏目。请开启一个有应用的栏目，或新建合集。',
      'Home shows no shelf. Switch on one that has apps, or create a collection.',
    ],
  },
} as const satisfies Texts;
