import { defineWords } from './dictionary';

export const useMailWords = defineWords({
  mail: ['邮件通知', 'Mail'],
  chat: ['有未读私信时', 'When a chat is unread'],
  review: ['我的应用收到评价时', 'When my app gets a review'],
  digest: ['每周更新摘要', 'A weekly digest of updates'],
  noSender: ['本站不发送邮件。', 'This site sends no mail.'],
  noEmail: ['把联系方式改为邮箱后即可接收邮件。', 'Change your contact to an e-mail address to get mail.'],
  unsubscribe: ['退订', 'Unsubscribe'],
  unsubscribed: ['你不会再收到这类邮件', 'You will get no more of this mail'],
  mailSettings: ['邮件设置', 'Mail settings'],
});
