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
  Array.from({ length }, () => parts[inventor.upTo(parts.length) - 1]).join('');
const english = Array.from({ length: VOCABULARY_SIZE }, () => invent(SYLLABLES, 1 + inventor.upTo(3)));
const chinese = Array.from({ length: VOCABULARY_SIZE }, () => invent(CHARACTERS, 2));

/** Each is planted in one app in a hundred, and appears nowhere else. */
export const searchWords = [...'鹤鲸鹿狐獭豹雀鹭猬鹅'].flatMap((animal, index) => [
  `${animal}岛`,
  `zu${SYLLABLES[index]}x`,
]);

export function words(random: Random, count: number, isChinese: boolean): string {
  const vocabulary = isChinese ? chinese : english;
  return Array.from({ length: count }, () => vocabulary[random.skewedUpTo(VOCABULARY_SIZE) - 1]).join(
    isChinese ? '' : ' ',
  );
}

/** The phrase with its first character replaced by one of the same sound that no text has. */
export function soundAlikeOf(phrase: string): string {
  const soundOf = (character: string): string => pinyin(character, { toneType: 'none' });
  const sound = soundOf(phrase.charAt(0));
  for (let code = 0x4e00; ; code++) {
    const other = String.fromCharCode(code);
    if (!CHARACTERS.includes(other) && soundOf(other) === sound) return other + phrase.slice(1);
  }
}
