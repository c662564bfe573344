// People add these to any search in a directory of apps, however rare they are in its texts.

const english = `a an and any app application apps best can do download for free get good how i in install is me my need
  of official on software that the there to want what which with`;
const chinese = `下载 软件 应用 官网 官方 免费 免费版 最新 最新版 好用 推荐 安装
  我 我想 我要 想要 找 请问 有 没有 有没有 一个 一款 什么 哪个 哪些 怎么 如何 可以`;
const inAddresses = 'http https www com org net';

const fillers = new Set([english, chinese, inAddresses].join(' ').split(/\s+/));

/** A version's number is one too. */
export const isFiller = (word: string): boolean => fillers.has(word) || /^v?\d+$/.test(word);
