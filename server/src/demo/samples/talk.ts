export const reviews: [stars: number, comment: string | null][] = [
  [5, '界面干净，没有广告，用了半年一次都没崩过。'],
  [5, 'Thoughtful in every detail. I recommend it to everyone.'],
  [4, '很好用，希望能早点支持平板。'],
  [4, 'Does what it says. Sync could be quicker.'],
  [5, null],
  [3, '功能够用，就是更新有点慢。'],
  [5, '反馈的问题第二天就修好了。'],
];

export const reviewReply = '谢谢！我们会继续改进。Thank you, more is on the way.';

export const comments = [
  '正好需要这个，谢谢！',
  'Lovely work. Is a tablet version planned?',
  '深色模式很舒服。',
  'Been using it all week.',
  '能导出数据吗？',
];

export const commentReply = '已经在做了，下个版本见。It is coming in the next release.';

export const chat: [fromPublisher: boolean, text: string][] = [
  [false, '你好，松果笔记可以导入 Markdown 文件吗？'],
  [true, '可以的！在设置里选“导入”，整个文件夹也行。'],
  [false, '找到了，三百多篇一下就好了。'],
  [true, '太好了。有别的问题随时来找我们。'],
];

export const openingLines = ['Hello! Do you plan an English version?', '晴雨天气能加一个桌面小组件吗？'];

export const searches = [
  '天气',
  '天气',
  '笔记',
  '笔记',
  '笔记',
  'reader',
  'puzzle',
  '记账',
  '翻译',
  '翻译',
  'vpn',
];

export const synonym = { term: '备忘录', meanings: ['笔记', 'notes'] };

export const welcome = {
  title: '欢迎来到应用广场',
  content: '这是一个演示站点，所有人物和应用都是虚构的。随便逛逛，试试关注、评分和私信。',
  titleEn: 'Welcome to Plaza',
  contentEn:
    'This is a demo, and every person and app in it is fictional. Look around, and try following, rating and chatting.',
};
