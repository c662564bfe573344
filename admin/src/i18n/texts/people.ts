import type { Texts } from './texts';

export const peopleTexts = {
  user: {
    search: ['Nickname, phone or e-mail', '昵称、手机号或邮箱'],
    profile: ['Profile', '资料'],
    history: ['History', '处罚记录'],
    cleanRecord: ['No rejections, removals or suspensions.', '没有驳回、下架或停用记录。'],
    related: ['Activity', '相关内容'],
    theirPublisher: ['Open their publisher', '查看其发布者'],
    sendMessage: ['Send a message', '发送消息'],
    changeContact: ['Change contact', '更换联系方式'],
    changeContactHelp: [
      'For someone who lost theirs. Check who they are first, then fill in one of the two. This signs them out everywhere.',
      '用于联系方式已丢失的用户。请先核实身份，再填写其中一项。用户的所有登录都会退出。',
    ],
    suspendHelp: [
      'It takes effect at once and hides their publisher. They can still read the reason and appeal.',
      '立即生效，其发布者也会被隐藏。用户仍可查看理由并申诉。',
    ],
    restoreHelp: ['They get full access back at once.', '用户将立即恢复全部功能。'],
    untilHelp: ['Empty means until restored.', '留空则直到手动恢复。'],
  },
  publisher: {
    create: ['New publisher', '新建发布者'],
    edit: ['Edit publisher', '编辑发布者'],
    owned: ['Has an owner', '已认领'],
    ownerless: ['No owner', '待认领'],
    standing: ['Status and figures', '状态与数据'],
    recount: ['Refresh stats', '重新统计'],
    noRatings: ['No ratings', '暂无评分'],
    review: ['Review', '去审核'],
    assign: ['Assign an owner', '指定所有者'],
    assignHelp: ['The user takes over this publisher and its apps.', '该用户将接管此发布者及其应用。'],
    mergeHelp: [
      'Its apps, followers, ratings and comments move to the other publisher, and this one is deleted.',
      '其应用、关注者、评分和评论将转给另一个发布者，此发布者会被删除。',
    ],
    suspendHelp: [
      'The publisher, its apps and its posts disappear at once.',
      '该发布者及其应用和动态将立即隐藏。',
    ],
    deleteHelp: [
      'This deletes the publisher and what it listed itself. It cannot be undone.',
      '将删除该发布者及其自行发布的内容，且无法恢复。',
    ],
  },
  staff: {
    create: ['New account', '新建账号'],
    edit: ['Edit account', '编辑账号'],
    maySignIn: ['May sign in', '允许登录'],
    keepPassword: ['Leave empty to keep the current one.', '留空则不修改。'],
    commandLine: ['Command line', '命令行'],
    roleHelp: [
      'Moderators work the queues. Ops run the catalogue. Admins do both, and manage staff.',
      '审核员处理各类队列，运营管理应用目录，管理员兼具两者并可管理员工。',
    ],
  },
  word: {
    create: ['New word', '添加敏感词'],
    edit: ['Edit word', '编辑敏感词'],
    help: [
      'Case, width and invisible characters make no difference.',
      '匹配时不区分大小写和全半角，也不受隐藏字符影响。',
    ],
  },
} as const satisfies Texts;
