// Sample data: every person, publisher and app in this folder is fictional.

export const sampleStaff = [
  { username: 'admin', password: 'demo-admin', role: 'admin' },
  { username: 'moderator', password: 'demo-moderator', role: 'moderator' },
  { username: 'ops', password: 'demo-ops-desk', role: 'ops' },
] as const;

export const people = {
  otter: { nickname: '好奇的水獭', bio: '喜欢小而美的工具。Fond of small, well-made tools.' },
  pine: { nickname: '松果掌柜', bio: '松果工作室的两个人之一。' },
  heron: { nickname: 'Quiet Heron', bio: 'I make tools for people who read.' },
  panda: { nickname: '早起的熊猫', bio: '跑步、做饭、写代码。' },
  lynx: { nickname: 'Swift Lynx', bio: 'Puzzle designer.' },
  whale: { nickname: '悠闲的鲸鱼', bio: '在路上。' },
  lark: { nickname: 'Merry Lark', bio: 'Mostly here for the music apps.' },
  fox: { nickname: '机灵的狐狸', bio: '大三学生。' },
  fawn: { nickname: '追风的小鹿', bio: '周末摄影师。' },
  hedgehog: { nickname: 'Keen Hedgehog', bio: 'Gardener and tinkerer.' },
  penguin: { nickname: '认真的企鹅', bio: '小学老师。' },
  dolphin: { nickname: 'Sunny Dolphin', bio: 'Swims, then writes about it.' },
  magpie: { nickname: '天天有优惠', bio: '加我领券。' },
  crow: { nickname: 'Loud Crow', bio: 'Opinions, mostly.' },
};

export type Handle = keyof typeof people;

export const oneTapPeople = { user: 'otter', publisher: 'pine' } as const;

export const contactOf = (handle: Handle): string => `${handle}@example.com`;
