import { pinyin } from 'pinyin-pro';
import { createRandom, type Random } from './random';

export const SYLLABLES =
  'ba be bi co cu da de do fa fi ga go ha he ka ki la le li lo ma me mi mo na ne no pa pe po ra re ri ro sa se si so ta te ti to va ve'.split(
    ' ',
  );
const CHARACTERS = [
  ...'天气笔记日历地图音乐相机阅读运动健康学习语言工具效率文件管理安全密码网络视频图片编辑设计绘画游戏棋牌旅行美食购物理财新闻社交聊天邮件浏览下载备份同步翻译词典计算时间提醒清单家庭儿童宠物花园汽车导航电台录制扫描打印',
];
const VOCABULARY_SIZE = 5000;

const inventor = createRandom(1);
const invent = (parts: readonly string[], length: number): string =>
  Array.from({ length }, () => inventor.pick(parts)).join('');
const english = Array.from({ length: VOCABULARY_SIZE }, () => invent(SYLLABLES, 1 + inventor.upTo(3)));
const chinese = Array.from({ length: VOCABULARY_SIZE }, () => invent(CHARACTERS, 2));

/** 500 words, Chinese and English in turn. Each is planted in one app in a hundred, and appears nowhere else. */
export const searchWords = [...'鹤鲸鹿狐獭豹雀鹰猬鹅狼熊猫兔象鸽燕蛙蝶龟虾蟹鲤鸭蚕'].flatMap(
  (animal, first) =>
    [...'岛湾谷岭坡溪峰洲港滩'].flatMap((place, second) => [
      animal + place,
      `zu${SYLLABLES[first]}x${SYLLABLES[second * 4]}n`,
    ]),
);

export function words(random: Random, count: number, isChinese: boolean): string {
  const vocabulary = isChinese ? chinese : english;
  return Array.from({ length: count }, () => vocabulary[random.skewedUpTo(VOCABULARY_SIZE) - 1]).join(
    isChinese ? '' : ' ',
  );
}

const soundOf = (character: string): string => pinyin(character, { toneType: 'none' });
const soundAlikes = new Map<string, string>();

/** The phrase with its first character replaced by one of the same sound that no text has. */
export function soundAlikeOf(phrase: string): string {
  const first = phrase.charAt(0);
  const used = CHARACTERS.join('') + searchWords.join('');
  for (let code = 0x4e00; !soundAlikes.has(first); code++) {
    const other = String.fromCharCode(code);
    if (!used.includes(other) && soundOf(other) === soundOf(first)) soundAlikes.set(first, other);
  }
  return soundAlikes.get(first) + phrase.slice(1);
}

/** With a character of the same sound, or with a wrong or an extra letter. */
export function mistype(word: string, random: Random): string {
  if (/\p{Script=Han}/u.test(word)) return soundAlikeOf(word);
  const at = random.upTo(word.length - 1);
  return word.slice(0, at) + random.pick([...'jqwy']) + word.slice(at + random.upTo(2) - 1);
}
