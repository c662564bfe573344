import type { Localized } from '@plaza/shared-api';

export const names: Localized = { 'zh-CN': '应用广场', en: 'Plaza' };

export const aboutOf = (siteNames: Localized): Localized => ({
  'zh-CN': `${siteNames['zh-CN']}是一个应用及其发布者的目录。

任何人都可以浏览和搜索。登录后可以关注、评分、评论，也可以给发布者发消息。发布者通过审核后，就能在这里上架应用、发布动态。`,
  en: `${siteNames.en} is a directory of apps and the publishers behind them.

Anyone can browse and search. Sign in to follow, rate, comment and write to a publisher. Publishers list their apps and posts here once their application is approved.`,
});

export const privacyPolicy: Localized = {
  'zh-CN': `我们保存什么
你的手机号或邮箱，用于登录、通知审核结果和发送你选择接收的邮件，绝不公开。你的昵称、头像和简介。你的关注、点赞、收藏、足迹、评分、评论、私信、举报、申诉和建议，以及你的认领和验证过的域名。你提交的发布者申请、应用、版本更新、动态和图片；图片中的位置和相机信息会在上传时去除。浏览量和搜索词按天汇总，不记录是谁。

Cookie 与日志
一个 Cookie 用于保持登录，最后一次使用 90 天后失效。如果你选择了语言或主题，各有一个 Cookie 记住这项选择。草稿和最近的搜索保存在你的设备上。为避免重试造成重复提交，服务器会把对每次提交的答复保留一天；给他人（如审核人员）的答复中如果引用了你的内容，即使你已注销，也会保留到这一天结束。没有广告或跟踪 Cookie。从本站打开外部链接时，对方网站会知道访问来自本站，但不知道来自哪个页面。服务器日志记录请求的路径、时间和网络地址。

谁能看到
昵称、头像、简介、评分和评论，以及通过审核的发布者资料、应用和动态，对所有人公开。发布者能看到谁关注了自己。点赞、收藏和足迹只有你能看到。私信只有双方能看到；被举报的那一条，审核人员也能看到。审核人员和管理员能看到你的手机号或邮箱。验证码通过本站运营方选用的短信或邮件服务发送。

你的选择
在“设置”中可以暂停足迹、下载你的数据或注销账号。注销会删除上述内容，只有两项例外：被举报内容的副本保留到处理结束后 90 天；仍在生效的停用会与你的手机号或邮箱的带密钥摘要一起保留。运营方的备份中可能留有较早的数据。`,
  en: `What we store
Your phone number or e-mail address, used to sign you in, to tell you of a review decision and to send the mail that you choose, and never shown in public. Your nickname, avatar and bio. Your follows, likes, favourites, footprints, ratings, comments, chats, reports, appeals and suggestions, your claims, and the domains that you prove. The publisher application, apps, releases, posts and images that you submit; location and camera data are removed from an image when it is uploaded. Views and search words are totalled by day, with no record of whose they were.

Cookies and logs
One cookie keeps you signed in, until 90 days after its last use. If you choose a language or a theme, a cookie remembers that choice. Your drafts and recent searches stay on your device. So that a retry does nothing twice, the server keeps its answer to each submission for a day; one given to someone else, such as a moderator, may quote you for that long even if you leave. There are no advertising or tracking cookies. A site that you open from here learns that you came from this site, but not from which page. The server's log records the path, time and network address of each request.

Who sees it
Your nickname, avatar, bio, ratings and comments are public, as are an approved publisher's details, apps and posts. A publisher sees who follows it. Only you see your likes, favourites and footprints. Only its two sides see a chat; moderators see one message of it if that message is reported. Moderators and admins can see your phone number or e-mail address. Codes are sent through the text or mail service that this site's operator chose.

Your choices
Under Settings you can pause footprints, download your data or delete your account. Deleting removes all of the above, with two exceptions: the copy of anything that was reported is kept until 90 days after its case closes, and a suspension in force is kept against a keyed hash of your phone number or e-mail address. The operator's backups may hold earlier data.`,
};

export const userAgreement: Localized = {
  'zh-CN': `你的账号
请使用属于你自己的手机号或邮箱，不要冒充他人。

你发布的内容
内容仍归你所有，你允许本站展示它。请勿发布违法、侵权、欺诈、骚扰或垃圾内容。工作人员可以驳回申请、下架违规内容或停用账号；每项决定都可以申诉一次。

外部链接
应用由各自的发布者提供。打开应用会离开本站，届时适用该应用自己的条款。`,
  en: `Your account
Use a phone number or e-mail address that is yours, and do not pose as someone else.

What you publish
It stays yours, and you allow this site to show it. Do not publish anything illegal, infringing, deceptive or harassing, nor spam. Staff may reject an application, take content down or suspend an account; you can appeal each such decision once.

Outside links
Each app is provided by its publisher. Opening one leaves this site, and the app's own terms then apply.`,
};
