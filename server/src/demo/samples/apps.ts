import type { Pair, Platform, Pricing } from '@plaza/shared-api';
import type { Glyph } from '../artwork';
import type { categories } from './catalogue';

/** Each pair is Chinese, then English. */
export interface SampleApp {
  title: Pair;
  category: keyof typeof categories;
  tags?: string[];
  /** Left out, with all below, for a bare listing. */
  summary?: Pair;
  glyph?: Glyph;
  features?: Pair[];
  platforms?: Platform[];
  pricing?: Pricing;
  license?: string;
  alternativeTo?: string[];
}

const phones: Platform[] = ['ios', 'android'];
const desks: Platform[] = ['windows', 'macos', 'linux'];

/** By the publisher's slug. */
export const apps: Record<string, SampleApp[]> = {
  songguo: [
    {
      title: ['晴雨天气', 'Rain or Shine'],
      summary: [
        '分钟级降雨提醒，出门前看一眼就够。',
        'Rain alerts to the minute. One look before you leave.',
      ],
      features: [
        ['未来两小时的**降雨曲线**', 'A **rain curve** for the next two hours'],
        ['桌面小组件，三种尺寸', 'Widgets in three sizes'],
      ],
      category: 'life',
      glyph: 'sun',
      tags: ['天气', '提醒'],
      platforms: [...phones, 'harmonyos', 'mini-program'],
      pricing: 'free',
    },
    {
      title: ['松果笔记', 'Pinecone Notes'],
      summary: [
        '打开就能写的纯文本笔记，支持标签和全文搜索。',
        'Plain-text notes that open at once, with tags and search.',
      ],
      features: [
        ['每条笔记都是一个 `.md` 文件', 'Every note is one `.md` file'],
        ['一万条笔记里**即时搜索**', '**Instant search** in ten thousand notes'],
        ['通过你自己的网盘同步', 'Syncs through your own drive'],
      ],
      category: 'notes',
      glyph: 'lines',
      tags: ['笔记', '离线', 'markdown'],
      alternativeTo: ['Evernote', 'Notion'],
      platforms: [...phones, ...desks],
      pricing: 'free',
      license: 'GPL-3.0-or-later',
    },
    {
      title: ['番茄时钟', 'Tomato Clock'],
      summary: [
        '专注二十五分钟，休息五分钟，顺便看看这周的进展。',
        'Focus for twenty-five minutes, rest for five, and see your week.',
      ],
      features: [['专注时自动**静音通知**', '**Silences notifications** while you focus']],
      category: 'planning',
      glyph: 'clock',
      tags: ['专注', '计时'],
      platforms: ['android', 'web'],
      pricing: 'free',
      license: 'MIT',
    },
    {
      title: ['随手记账', 'Quick Ledger'],
      summary: [
        '三秒记一笔，月底自动生成一张看得懂的报表。',
        'Log a purchase in three seconds, and get a report you can read.',
      ],
      features: [['按月设置**预算**，随时导出', 'Monthly **budgets**, and an export at any time']],
      category: 'life',
      glyph: 'bars',
      tags: ['记账', '预算'],
      platforms: phones,
      pricing: 'freemium',
    },
    {
      title: ['口袋换算', 'Pocket Converter'],
      summary: [
        '长度、重量、汇率和时区，一个输入框全部搞定。',
        'Lengths, weights, currencies and time zones in one box.',
      ],
      features: [['直接输入 `5 英里` 即可', 'Just type `5 miles`']],
      category: 'tools',
      glyph: 'grid',
      tags: ['换算', '离线'],
      platforms: ['android', 'web', 'extension'],
      pricing: 'free',
      license: 'MIT',
    },
  ],
  paperlantern: [
    {
      title: ['页边阅读', 'Margin Reader'],
      summary: [
        '收藏文章、随手划线，每条笔记都找得回来。',
        'Save articles, highlight them, and find every note again.',
      ],
      features: [
        ['去掉广告，只留**正文**', 'Keeps **the article** and drops the adverts'],
        ['划线可导出为 Markdown', 'Highlights export as Markdown'],
        ['可以装在自己的服务器上', 'Runs on your own server too'],
      ],
      category: 'learning',
      glyph: 'book',
      tags: ['reading', 'notes', 'markdown'],
      alternativeTo: ['Pocket', 'Evernote'],
      platforms: ['web', ...phones, 'extension', 'self-hosted'],
      pricing: 'freemium',
      license: 'AGPL-3.0-only',
    },
    {
      title: ['单词花园', 'Wordgarden'],
      summary: ['跟着你读的书一起生长的间隔复习。', 'Spaced repetition that grows with the books you read.'],
      features: [['漏掉一天**没有任何惩罚**', 'Missing a day **costs you nothing**']],
      category: 'learning',
      glyph: 'leaf',
      tags: ['vocabulary', 'flashcards', 'reading'],
      alternativeTo: ['Anki'],
      platforms: [...phones, 'web'],
      pricing: 'freemium',
    },
    {
      title: ['清爽待办', 'Tidy Tasks'],
      summary: ['今天只有一张清单，其余的都可以等。', 'One list for today. Everything else can wait.'],
      features: [['没做完的事**自动顺延**', 'What is left **rolls over** to tomorrow']],
      category: 'planning',
      glyph: 'check',
      tags: ['tasks', 'offline'],
      alternativeTo: ['Todoist', 'Notion'],
      platforms: ['android', ...desks],
      pricing: 'free',
      license: 'Apache-2.0',
    },
    {
      title: ['夜猫子计时器', 'Night Owl Timer'],
      summary: [
        '让夜晚慢慢暗下来，提醒你把书放下。',
        'Dims your evening, and reminds you to put the book down.',
      ],
      features: [['屏幕在半小时里**渐渐变暗**', 'The screen **fades** over half an hour']],
      category: 'tools',
      glyph: 'moon',
      tags: ['sleep', 'timer', 'reading'],
      platforms: ['ios', 'macos'],
      pricing: 'paid',
    },
  ],
  qingzhu: [
    {
      title: ['晨跑日记', 'Morning Run'],
      summary: [
        '记录路线和配速，不排名，只和昨天的自己比。',
        'Routes and pace with no rankings. Race only yesterday.',
      ],
      features: [['路线可导出为 **GPX**', 'Routes export as **GPX**']],
      category: 'health',
      glyph: 'wave',
      tags: ['跑步', '健康'],
      alternativeTo: ['Strava'],
      platforms: [...phones, 'harmonyos'],
      pricing: 'free',
    },
    {
      title: ['喝水提醒', 'Sip'],
      summary: ['按你的作息提醒喝水，开会时自动安静。', 'Reminds you to drink, and keeps quiet in meetings.'],
      features: [['在通知里**一键记录**', 'Log a glass **from the notification**']],
      category: 'health',
      glyph: 'drop',
      tags: ['健康', '提醒'],
      platforms: ['android', 'mini-program'],
      pricing: 'free',
    },
    {
      title: ['家常菜谱', 'Home Cooking'],
      summary: [
        '告诉它冰箱里有什么，它告诉你今晚吃什么。',
        'Tell it what is in the fridge, and it tells you what is for dinner.',
      ],
      features: [['八百道**半小时内**做完的菜', 'Eight hundred dishes in **under half an hour**']],
      category: 'life',
      glyph: 'leaf',
      tags: ['菜谱', '做饭'],
      platforms: ['mini-program', 'web'],
      pricing: 'free',
    },
  ],
  tangram: [
    {
      title: ['彗星弹弓', 'Orbit Drop'],
      summary: ['借行星的引力甩出彗星，共 120 关。', 'Sling comets around planets in 120 levels.'],
      features: [['**一根手指**就能玩', 'Plays with **one thumb**']],
      category: 'games',
      glyph: 'orbit',
      tags: ['puzzle', 'physics'],
      platforms: [...phones, 'windows'],
      pricing: 'paid',
    },
    {
      title: ['九宫格', 'Nine Squares'],
      summary: ['每天早上一道新的逻辑题。', 'A new logic grid every morning.'],
      features: [['每道题都**不用猜**', 'No puzzle needs **a guess**']],
      category: 'games',
      glyph: 'grid',
      tags: ['puzzle', 'daily'],
      platforms: ['web', 'android'],
      pricing: 'free',
    },
    {
      title: ['山海消消乐', 'Ink Match'],
      summary: ['水墨风格的三消游戏，没有体力限制。', 'Match three in ink wash, with no waiting for lives.'],
      features: [['六十四种**山海异兽**等你收集', 'Sixty-four **mythical beasts** to collect']],
      category: 'games',
      glyph: 'peak',
      tags: ['puzzle', '休闲'],
      platforms: [...phones, 'mini-program'],
      pricing: 'freemium',
    },
  ],
  yuanshan: [
    {
      title: ['海浪白噪音', 'Shoreline'],
      summary: ['在十二片海岸实地录制，帮你入睡或专注。', 'Waves from twelve shores, for sleep or focus.'],
      features: [['循环播放，**听不出接缝**', 'Loops with **no audible seam**']],
      category: 'media',
      glyph: 'wave',
      tags: ['助眠', '专注', '离线'],
      platforms: phones,
      pricing: 'freemium',
    },
    {
      title: ['序曲播放器', 'Overture Player'],
      summary: [
        '本地音乐播放器，支持无损格式和逐字歌词。',
        'Plays your own music, lossless, with lyrics word by word.',
      ],
      features: [['曲目之间**无缝衔接**', '**Gapless** between tracks']],
      category: 'media',
      glyph: 'play',
      tags: ['音乐', '离线'],
      alternativeTo: ['iTunes'],
      platforms: [...desks, 'android'],
      pricing: 'free',
      license: 'GPL-3.0-or-later',
    },
    {
      title: ['胶片相机', 'Slow Film'],
      summary: [
        '八款胶片色调，拍完要等一分钟才能看。',
        'Eight film looks. Each shot takes a minute to develop.',
      ],
      features: [['一卷只有**二十四张**', 'A roll holds only **twenty-four**']],
      category: 'media',
      glyph: 'orbit',
      tags: ['相机', '滤镜'],
      platforms: ['ios'],
      pricing: 'paid',
    },
  ],
  opentoolbox: [
    { title: ['Pixel Ruler', 'Pixel Ruler'], category: 'tools' },
    {
      title: ['简扫', 'Plain Scanner'],
      summary: ['把纸张变成干净的 PDF，全程在本机完成。', 'Turns paper into clean PDF files, on the device.'],
      features: [['自动**找边、拉正**', '**Finds the edges** and straightens the page']],
      category: 'tools',
      glyph: 'lines',
      tags: ['scanner', 'pdf', 'offline'],
      platforms: ['android'],
      pricing: 'free',
      license: 'Apache-2.0',
    },
    {
      title: ['每日一诗', 'A Poem a Day'],
      summary: [
        '每天一首古诗，带注音和简短的讲解。',
        'One classical poem each day, with pinyin and a short note.',
      ],
      features: [['可以**跟读**', '**Read along** with a recording']],
      category: 'learning',
      glyph: 'moon',
      tags: ['诗词', '语文'],
      platforms: ['web', 'mini-program'],
      pricing: 'free',
    },
    {
      title: ['山径地图', 'Trail Maps'],
      summary: ['给徒步者的离线等高线地图。', 'Offline contour maps for walkers.'],
      features: [['**没有信号**也能定位', 'Finds you **with no signal**']],
      category: 'health',
      glyph: 'peak',
      tags: ['maps', 'hiking', 'offline'],
      platforms: phones,
      pricing: 'free',
      license: 'MPL-2.0',
    },
  ],
};

export const featuresHeading: Pair = ['功能', 'What it does'];

export const releaseNotes: Pair[] = [
  [
    '**新增**深色主题，跟随系统切换。\n\n- 启动快了一倍\n- 修复了横屏时的错位',
    'A **new** dark theme that follows the system.\n\n- Starts twice as fast\n- Landscape lines up again',
  ],
  [
    '- 支持平板和折叠屏\n- 可以**导出全部数据**\n- 读屏软件能读出所有按钮',
    '- Fits tablets and folding screens\n- You can **export all your data**\n- Screen readers name every button',
  ],
  [
    '修复了断网时偶尔丢失设置的问题。感谢每一位来信的朋友。',
    'Settings are no longer lost when the network drops. Thank you to all who wrote in.',
  ],
];

export const collections: { title: Pair; summary: Pair; apps: string[] }[] = [
  {
    title: ['安静的一天', 'A quieter day'],
    summary: ['不催你、不吵你，用完就可以放下的应用。', 'Apps that never nag, and are happy to be put down.'],
    apps: ['松果笔记', 'Margin Reader', '海浪白噪音', 'Tidy Tasks', '番茄时钟', 'Night Owl Timer'],
  },
  {
    title: ['周末出门', 'Out for the weekend'],
    summary: [
      '看好天气，带上地图，再拍几张照片。',
      'Check the sky, take a map, and bring back some pictures.',
    ],
    apps: ['晴雨天气', 'Trail Maps', '晨跑日记', '胶片相机', 'Orbit Drop'],
  },
];
