import type { Pair } from '../language';

// The fixed values of upkeep, under the names that the server's messages and the console both use.

/** What ops can narrow the list of apps to. */
export const ailmentNames = {
  brokenLink: ['链接失效', 'Broken link'],
  noIcon: ['缺少图标', 'No icon'],
  noSummary: ['缺少简介', 'No summary'],
  noTranslation: ['缺少翻译', 'No translation'],
  duplicate: ['疑似重复', 'Likely duplicate'],
} as const satisfies Record<string, Pair>;

export const choreNames = {
  fill: ['从链接补全', 'Fill in from links'],
  images: ['转存外部图片', 'Copy outside images'],
  links: ['检查链接', 'Check links'],
  feeds: ['读取版本订阅源', 'Read release feeds'],
} as const satisfies Record<string, Pair>;

/** Why an outside address gave nothing of use. */
export const faultNames = {
  private: [
    '这不是公网地址，服务器不会访问。',
    'This is not a public address, so the server does not fetch it.',
  ],
  noHost: ['找不到这个域名。', 'The host name was not found.'],
  noConnection: ['无法连接到网站。', 'The site could not be reached.'],
  certificate: ['网站的证书或加密连接有问题。', 'The site’s certificate or secure connection is faulty.'],
  slow: ['网站响应超时。', 'The site took too long to answer.'],
  tooLarge: ['返回的内容过大。', 'The reply is too large.'],
  redirects: ['重定向过多，或指向无效地址。', 'It redirects too often, or to no web address.'],
  status: ['网站返回了错误。', 'The site answered with an error.'],
  offline: [
    '其他网站同样无法访问，因此这次不计为失败。',
    'No other site answered either, so this did not count as a failure.',
  ],
  notPage: ['这个地址不是网页。', 'This address is not a web page.'],
  notFeed: ['这个地址不是 Atom 或 RSS 订阅源。', 'This address is not an Atom or RSS feed.'],
  notImage: ['这个地址不是可用的图片。', 'This address is not an image that this site can use.'],
  nothingFound: ['网页上没有可用来补全的内容。', 'The page has nothing to fill the gaps with.'],
  internal: ['服务器处理时出错，详情见日志。', 'The server failed at this one. Its log says why.'],
} as const satisfies Record<string, Pair>;

export type Ailment = keyof typeof ailmentNames;
export type Chore = keyof typeof choreNames;
export type FaultCause = keyof typeof faultNames;

export const ailments = Object.keys(ailmentNames) as Ailment[];
export const chores = Object.keys(choreNames) as Chore[];
export const faultCauses = Object.keys(faultNames) as FaultCause[];

export interface Fault {
  cause: FaultCause;
  /** The HTTP status, where the site gave one. */
  status: number | null;
}

export function describeFault({ cause, status }: Fault): Pair {
  return cause === 'status'
    ? [`网站返回了错误 ${status}。`, `The site answered with error ${status}.`]
    : faultNames[cause];
}

/** A link is broken once it has failed on this many different days. */
export const DAYS_UNTIL_BROKEN = 3;
