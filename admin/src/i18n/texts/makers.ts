import { suggestionKindNames } from '@plaza/shared-api';
import type { Texts } from './texts';

export const makerTexts = {
  claim: {
    app: ['应用', 'App'],
    publisher: ['发布者', 'Publisher'],
    needsSecond: ['待复审', 'Needs a second moderator'],
    endorsed: ['已初审', 'First approval given'],
    claimant: ['认领人', 'Claimant'],
    note: ['认领人的说明', 'What the claimant says'],
    newPublisher: ['通过后将创建的发布者', 'The publisher that approval creates'],
    toOwn: ['应用将归入认领人已有的发布者：', 'The apps go to the claimant’s own publisher:'],
    wholePublisher: [
      '该发布者及其应用和关注者将归认领人所有：',
      'The claimant gets this publisher, with its apps and followers:',
    ],
    lastRejection: ['上次驳回', 'Last rejection'],
    outcome: ['处理结果', 'Outcome'],
    atStake: ['通过后将交出的应用（%{count}）', 'Apps that approval hands over (%{count})'],
    noApps: ['该发布者没有应用。', 'This publisher has no apps.'],
    andMore: ['还有 %{count} 个', 'and %{count} more'],
    provedAs: ['已验证 %{domain}', 'Proved %{domain}'],
    notProved: ['未验证', 'No proof'],
    sharedHost: ['共享平台，无法验证', 'Shared host: no proof possible'],
    allProved: [
      '认领人已验证全部链接所在的域名。',
      'The claimant has proved the domain of every link at stake.',
    ],
    someProved: [
      '只有 %{proved} 个应用有域名证明，共 %{count} 个',
      'Proof covers only %{proved} of %{count} apps',
    ],
    noProof: ['没有域名证明', 'No proof of the domain'],
    emailSign: [
      '较弱的佐证：认领人的邮箱在 %{domain}。这不是域名证明。',
      'A weaker sign: the claimant’s e-mail address is at %{domain}. It is no proof.',
    ],
    unrelated: ['验证的是别的域名，留意是否仿冒', 'Proved another domain, which may be a look-alike'],
    rivals: ['其他认领人，通过后将被关闭', 'Rival claims, which approval closes'],
    needsTwo: ['需要两位审核员先后通过', 'Two moderators must approve it'],
    firstBy: [
      '%{name} 已初审通过，还需另一位审核员',
      '%{name} gave the first approval; another moderator must give the second',
    ],
  },
  suggestionKind: suggestionKindNames,
  suggestion: {
    accept: ['采纳', 'Accept'],
    decline: ['不采纳', 'Decline'],
    people: ['%{count} 人', '%{count} people'],
    mostAsked: ['人数最多', 'Most people'],
    suggested: ['推荐的应用', 'The suggested app'],
    listing: ['目前的信息', 'The listing as it stands'],
    appGone: ['该应用已被删除', 'The app has been deleted'],
    voices: ['提出的人（%{count}）', 'Who suggested it (%{count})'],
    hasOwner: ['它有所有者，你的修改会覆盖对方的内容', 'It has an owner, whose listing you would change'],
    duplicates: ['已有同名或同链接的应用', 'An app with this title or link is listed'],
    acceptHelp: [
      '采纳前可以修改。提出建议的人会收到通知。',
      'Edit it first if need be. Whoever suggested it is told.',
    ],
  },
} as const satisfies Texts;
