import { type Language, type Pair, textIn } from '../language';

/** A stored reason is recognised by these words, so add to them and never reword one. */
export const presetReasons = {
  rejection: [
    ['请补充说明你发布的内容。', 'Please say more about what you publish.'],
    ['链接无法打开，或不属于你。', 'Your links do not work, or are not yours.'],
    ['名称容易与他人混淆。', 'The name could be mistaken for someone else’s.'],
    ['无法确认你能代表该发布者。', 'We could not confirm that you represent this publisher.'],
    ['内容违反用户协议。', 'The content breaks the user agreement.'],
  ],
  removal: [
    ['垃圾信息或广告。', 'Spam or advertising.'],
    ['辱骂或骚扰他人。', 'Abuse or harassment.'],
    ['含有违法内容。', 'Illegal content.'],
    ['误导或冒充他人。', 'Misleading or impersonating.'],
    ['侵犯他人权益。', 'Infringes someone’s rights.'],
  ],
  claim: [
    [
      '无法确认这是你的作品。请验证域名，或补充证明。',
      'We could not confirm that this is yours. Prove the domain, or tell us more.',
    ],
    ['你只能代表其中部分应用，请逐个认领。', 'You speak for only some of these apps. Claim them one by one.'],
    ['发布者名称容易与他人混淆。', 'The publisher’s name could be mistaken for someone else’s.'],
  ],
  /** Given by Plaza itself. */
  outclaimed: [['已交给另一位认领人。', 'It went to another claimant.']],
  suggestion: [
    ['这个应用已经收录。', 'This app is listed already.'],
    ['它不适合本站。', 'It does not fit this directory.'],
    ['我们核对过，目前的信息无误。', 'We checked, and the listing is right as it stands.'],
    ['我们无法打开这个链接。', 'We could not open the link.'],
  ],
  denial: [
    ['经复核，原处理无误。', 'We looked again, and the decision stands.'],
    ['申诉未提供新的信息。', 'The appeal adds nothing new.'],
    ['多次违反规则。', 'The rules were broken repeatedly.'],
  ],
} as const satisfies Record<string, readonly Pair[]>;

/** A moderator's reason, with each preset sentence in the reader's language and the rest as it was typed. */
export function reasonIn(language: Language, reason: string): string {
  return Object.values(presetReasons)
    .flat()
    .reduce((text, pair) => text.replaceAll(pair[language === 'en' ? 0 : 1], textIn(language, pair)), reason);
}
