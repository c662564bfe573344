import type { Texts } from './texts';

export const catalogueTexts = {
  app: {
    create: ['新建应用', 'New app'],
    edit: ['编辑应用', 'Edit app'],
    move: ['移动分类', 'Move'],
    tagsHelp: ['每输入一个标签按一次回车。', 'Press Enter after each tag.'],
    facts: ['应用信息', 'Facts'],
    factsHelp: ['均为选填。访客可以按这些信息筛选应用。', 'All optional. Visitors narrow the list by them.'],
    licensesHelp: ['如 MIT。每输入一个按一次回车。', 'Such as MIT. Press Enter after each.'],
    alternativesHelp: [
      '它能替代的产品。每输入一个按一次回车。',
      'Products it replaces. Press Enter after each.',
    ],
    linksHelp: [
      '源代码、各平台的下载、演示、文档或捐助，最多 10 个。',
      'Source, downloads by platform, demo, docs or donations. Up to 10.',
    ],
    addLink: ['添加链接', 'Add a link'],
    linkNumber: ['第 %{number} 个链接', 'Link %{number}'],
    wrongLink: [
      '请为每个链接填写 http(s) 网址，或移除该行。',
      'Give each link an http(s) address, or remove its row.',
    ],
    placement: ['排序与显示', 'Order and visibility'],
    seeReviews: ['查看评价', 'See the reviews'],
    orderHelp: ['数字越小越靠前。', 'Lower numbers come first.'],
    showHelp: [
      '被审核员暂扣或下架的应用仍不会公开。',
      'An app that a moderator held or removed stays out of sight.',
    ],
    hideHelp: ['重新显示之前，用户将看不到这些应用。', 'Users will not see them until they are shown again.'],
  },
  category: {
    create: ['新建分类', 'New category'],
    edit: ['编辑分类', 'Edit category'],
    altNameHelp: ['读者会看到与其语言相符的名称。', 'Each reader sees the name in their language.'],
    hiddenHelp: [
      '隐藏分类时，它和子分类中的应用也会隐藏。',
      'Hiding a category hides its apps too, and those of its subcategories.',
    ],
    parentHelp: [
      '选填。分类最多两级，上级分类也会列出子分类的应用。',
      'Optional, and one level deep. A parent also lists the apps of its subcategories.',
    ],
    moving: [
      '将移动 %{smart_count} 个应用。',
      '%{smart_count} app will move. |||| %{smart_count} apps will move.',
    ],
    appearing: [
      '%{smart_count} 个应用将变为公开。',
      '%{smart_count} app will appear to users. |||| %{smart_count} apps will appear to users.',
    ],
    vanishing: [
      '%{smart_count} 个应用将不再公开。',
      '%{smart_count} app will vanish for users. |||| %{smart_count} apps will vanish for users.',
    ],
    sameSight: ['没有应用会因此公开或隐藏。', 'None will appear or vanish.'],
    mergeHelp: [
      '其中的应用将移入另一个分类，此分类会被删除。导入时仍能识别它的名称。有子分类时，需先移走子分类。',
      'Its apps move to the other category, and this one is deleted. Imports still recognise its name. Any subcategories must be moved out first.',
    ],
  },
  banner: {
    create: ['新建轮播图', 'New banner'],
    edit: ['编辑轮播图', 'Edit banner'],
    notLive: ['未展示', 'Not live'],
    imageHelp: ['建议尺寸 1200 × 540，其他比例会被裁切。', 'Best at 1200 × 540. Other shapes are cropped.'],
    linkHelp: [
      '网址，或站内路径，如 /Detail/App/7。',
      'A web address, or a path in the app such as /Detail/App/7.',
    ],
  },
  message: {
    create: ['新建消息', 'New message'],
    edit: ['编辑消息', 'Edit message'],
    reach: ['将发送给 %{smart_count} 人', 'Reaches %{smart_count} person |||| Reaches %{smart_count} people'],
    expired: [
      '过期时间已过，没有人会收到这条消息。',
      'The expiry has passed, so nobody would get this message.',
    ],
    important: ['重要', 'Important'],
    englishHelp: [
      '选填。英文读者会看到英文版本。',
      'Optional. English readers see it in place of the above.',
    ],
    deleteHelp: ['该消息将从所有人的收件箱中消失。', 'It disappears from every inbox.'],
  },
  search: {
    help: [
      '用户搜索过的内容。无结果的搜索，可能缺少应用，也可能只缺一个同义词。',
      'What people looked for. A search that found nothing may need an app, or only a synonym.',
    ],
    found: ['有结果', 'Found something'],
    usualPeriod: ['30 天', '30 days'],
  },
  synonym: {
    create: ['新建同义词', 'New synonym'],
    add: ['添加同义词', 'Add synonym'],
    edit: ['编辑同义词', 'Edit synonym'],
    help: [
      '让一个搜索词也能找到别的词。只在一个方向上起作用。',
      'A synonym lets a term find other words too. It works in that direction only.',
    ],
    termHelp: ['用户输入的词，例如 photoshop。', 'What people type, such as photoshop.'],
    meaningsHelp: [
      '应用里实际出现的词，例如“图像编辑”。每输入一个按回车。',
      'Words that your apps really have, such as “image editor”. Press Enter after each.',
    ],
  },
} as const satisfies Texts;
