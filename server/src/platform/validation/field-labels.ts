import type { Localized, Pair } from '@plaza/shared-api';

/** The fields that people type into. Those that only programs set keep their wire names. */
const labels: Record<string, Pair> = {
  accentColor: ['主题色', 'Accent colour'],
  altName: ['第二语言名称', 'Second name'],
  alternativeTo: ['可替代', 'Alternative to'],
  applicationIds: ['应用', 'Apps'],
  appLink: ['作品链接', 'App link'],
  avatarUrl: ['头像', 'Avatar'],
  bio: ['个人简介', 'Bio'],
  categoryId: ['分类', 'Category'],
  code: ['验证码', 'Code'],
  comment: ['评价', 'Review'],
  content: ['内容', 'Text'],
  currentPassword: ['当前密码', 'Current password'],
  description: ['描述', 'Description'],
  displayOrder: ['排序', 'Display order'],
  email: ['邮箱', 'E-mail'],
  feedUrl: ['版本订阅源', 'Release feed'],
  footerLinks: ['页脚链接', 'Footer links'],
  images: ['图片', 'Images'],
  imageUrl: ['图片', 'Image'],
  keyword: ['搜索内容', 'Search text'],
  licenses: ['许可证', 'Licences'],
  link: ['链接', 'Link'],
  links: ['更多链接', 'More links'],
  name: ['名称', 'Name'],
  nickname: ['昵称', 'Nickname'],
  note: ['说明', 'Note'],
  notes: ['更新说明', 'Release notes'],
  parentId: ['上级分类', 'Parent category'],
  password: ['密码', 'Password'],
  phone: ['手机号', 'Phone'],
  platforms: ['平台', 'Platforms'],
  pricing: ['价格', 'Pricing'],
  rating: ['评分', 'Rating'],
  reason: ['原因', 'Reason'],
  releasedAt: ['发布日期', 'Release date'],
  reply: ['回复', 'Reply'],
  reviewNote: ['原因', 'Reason'],
  role: ['角色', 'Role'],
  screenshots: ['截图', 'Screenshots'],
  summary: ['简介', 'Summary'],
  tags: ['标签', 'Tags'],
  text: ['内容', 'Text'],
  title: ['标题', 'Title'],
  username: ['用户名', 'Username'],
  version: ['版本', 'Version'],
  website: ['网站', 'Website'],
  word: ['词语', 'Word'],
};

const translationNotes: Record<string, Pair> = {
  Zh: ['（中文）', ' in Chinese'],
  En: ['（英文）', ' in English'],
};

export function fieldLabel(field: string): Localized {
  const [, name = field, suffix = ''] = /^(.+)(Zh|En)$/.exec(field) ?? [];
  const [chinese, english] = labels[name] ?? [name, name];
  const [inChinese, inEnglish] = translationNotes[suffix] ?? ['', ''];
  return { 'zh-CN': chinese + inChinese, en: english + inEnglish };
}
