import type { Localized } from '@plaza/shared-api';

export const names: Localized = { 'zh-CN': '应用广场', en: 'Plaza' };

export const about: Localized = {
  'zh-CN': `应用广场是一个应用及其发布者的目录。

任何人都可以浏览和搜索。发布者通过审核后，就能在这里上架自己的应用。`,
  en: `Plaza is a directory of apps and the publishers behind them.

Anyone can browse and search. Publishers list their own apps here once their application is approved.`,
};

export const privacyPolicy: Localized = {
  'zh-CN': `我们保存什么
你的手机号或邮箱，仅用于登录，绝不公开。你的昵称、头像和简介。你提交的发布者申请、应用和图片；图片中的位置和相机信息会在上传时去除。

Cookie 与日志
一个 Cookie 用于保持登录，最后一次使用 90 天后失效。没有广告或跟踪 Cookie。服务器日志记录请求的路径、时间和网络地址。

谁能看到
通过审核的发布者资料和应用对所有人公开。待审核的申请只有你和审核人员能看到。验证码通过本站运营方选用的短信或邮件服务发送。`,
  en: `What we store
Your phone number or e-mail address, used only to sign you in and never shown in public. Your nickname, avatar and bio. The publisher application, apps and images that you submit; location and camera data are removed from an image when it is uploaded.

Cookies and logs
One cookie keeps you signed in, until 90 days after its last use. There are no advertising or tracking cookies. The server's log records the path, time and network address of each request.

Who sees it
An approved publisher's details and apps are public. An application that waits for review is seen only by you and the moderators. Codes are sent through the text or mail service that this site's operator chose.`,
};

export const userAgreement: Localized = {
  'zh-CN': `你的账号
请使用属于你自己的手机号或邮箱，不要冒充他人。

你发布的内容
内容仍归你所有，你允许本站展示它。请勿发布违法、侵权、欺诈、骚扰或垃圾内容。工作人员可以驳回申请或下架违规内容。

外部链接
应用由各自的发布者提供。打开应用会离开本站，届时适用该应用自己的条款。`,
  en: `Your account
Use a phone number or e-mail address that is yours, and do not pose as someone else.

What you publish
It stays yours, and you allow this site to show it. Do not publish anything illegal, infringing, deceptive or harassing, nor spam. Staff may reject an application or take down content that breaks these rules.

Outside links
Each app is provided by its publisher. Opening one leaves this site, and the app's own terms then apply.`,
};
