import type { Pair } from '@plaza/shared-api';
import type { Handle } from './people';

/** A subcategory names its parent last. */
export const categories = {
  tools: ['工具', 'Tools'],
  work: ['效率', 'Productivity'],
  learning: ['学习', 'Learning'],
  life: ['生活', 'Lifestyle'],
  games: ['游戏', 'Games'],
  media: ['影音', 'Media'],
  notes: ['写作与记录', 'Writing', 'work'],
  planning: ['时间管理', 'Planning', 'work'],
  health: ['运动健康', 'Health', 'life'],
} as const;

export interface SamplePublisher {
  /** Absent for one that ops listed. */
  owner?: Handle;
  name: string;
  slug: string;
  summary: string;
  description: string;
  posts: [title: string, content: string, imageCount: number][];
}

export const publishers: SamplePublisher[] = [
  {
    owner: 'pine',
    name: '松果工作室',
    slug: 'songguo',
    summary: '两个人的小团队，做每天都想打开的工具。',
    description: '我们相信好工具应该安静、快速、没有广告。所有应用都能离线使用，数据只保存在你的设备上。',
    posts: [
      [
        '松果笔记 3.0：搜索快了十倍',
        '我们重写了索引。一万条笔记里找一个词，现在**不用等了**。\n\n这次还加入了：\n- 深色主题\n- 标签合并\n\n欢迎在评论里告诉我们下一步想要什么。',
        3,
      ],
      ['晴雨天气的图标是怎么画出来的', '从四十张草图到最后的一个圆。记录一下我们走过的弯路。', 1],
    ],
  },
  {
    owner: 'heron',
    name: 'Paper Lantern Labs',
    slug: 'paperlantern',
    summary: 'Calm software for readers and learners.',
    description: 'We build reading and study tools that stay out of the way. No streaks, no feeds, no noise.',
    posts: [
      [
        'Highlights now sync between devices',
        'Your notes follow you from phone to desk, **encrypted** on the way.\n\nThank you to everyone who tried the beta.',
        2,
      ],
      [
        'Why Wordgarden has no streaks',
        'Missing a day should cost you nothing. Here is how the schedule forgives you.',
        0,
      ],
    ],
  },
  {
    owner: 'panda',
    name: '青竹健康',
    slug: 'qingzhu',
    summary: '把运动和好好吃饭变成习惯。',
    description: '由几位跑步爱好者发起，关注普通人能坚持下来的健康方式。',
    posts: [['冬天跑步的五个小建议', '多热身五分钟，穿三层薄的，跑完马上换衣服。剩下两条在图里。', 4]],
  },
  {
    owner: 'lynx',
    name: 'Tangram Games',
    slug: 'tangram',
    summary: 'Small puzzles with big ideas.',
    description: 'Every game takes a minute to learn and plays well with one thumb.',
    posts: [
      [
        'Twenty new levels for Orbit Drop',
        'The winter pack adds black holes. They are as rude as you would expect.',
        1,
      ],
    ],
  },
  {
    owner: 'whale',
    name: '远山影音',
    slug: 'yuanshan',
    summary: '为耳朵和眼睛做点好东西。',
    description: '我们做播放器、白噪音和修图工具，偶尔也出门录海浪的声音。',
    posts: [['我们去海边录了三天音', '凌晨四点的浪声最干净。新的声音已经上线。', 3]],
  },
  {
    name: 'Open Toolbox',
    slug: 'opentoolbox',
    summary: 'Free utilities, listed by the Plaza team.',
    description: 'Nobody runs this publisher here yet. Its makers can claim it by applying under its name.',
    posts: [],
  },
];

export const applicants: { owner: Handle; name: string; summary: string; website: string }[] = [
  {
    owner: 'fox',
    name: '课间十分钟',
    summary: '几个大学生做的课程表和自习室查询工具。',
    website: 'https://kejian.example',
  },
  {
    owner: 'hedgehog',
    name: 'Green Thumb Apps',
    summary: 'Planting calendars and watering reminders for small gardens.',
    website: 'https://greenthumb.example',
  },
  {
    owner: 'penguin',
    name: '小黑板教育',
    summary: '给小学老师用的听写和口算出题工具。',
    website: 'https://xiaoheiban.example',
  },
  {
    owner: 'dolphin',
    name: 'Open Toolbox',
    summary: 'We make these utilities, and would like to look after the listing.',
    website: 'https://opentoolbox.example',
  },
  {
    owner: 'magpie',
    name: '松果工作室官方',
    summary: '全部应用免费领取，加微信了解。',
    website: 'https://vip.songguo.example',
  },
];

export const banners: { title: Pair; app?: string }[] = [
  { title: ['本周精选', 'Picks of the week'], app: 'Margin Reader' },
  { title: ['冬日好物', 'Made for winter'], app: '海浪白噪音' },
  { title: ['加入社群', 'Join the community'] },
];
