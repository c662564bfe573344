import type { Localized } from '@plaza/shared-api';

/** The fields that people type into. Those that only programs set keep their wire names. */
const labels: Record<string, readonly [chinese: string, english: string]> = {
  altName: ['第二语言名称', 'Second name'],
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
  images: ['图片', 'Images'],
  imageUrl: ['图片', 'Image'],
  keyword: ['搜索内容', 'Search text'],
  link: ['链接', 'Link'],
  name: ['名称', 'Name'],
  nickname: ['昵称', 'Nickname'],
  note: ['说明', 'Note'],
  password: ['密码', 'Password'],
  phone: ['手机号', 'Phone'],
  rating: ['评分', 'Rating'],
  reason: ['原因', 'Reason'],
  reply: ['回复', 'Reply'],
  reviewNote: ['原因', 'Reason'],
  role: ['角色', 'Role'],
  screenshots: ['截图', 'Screenshots'],
  summary: ['简介', 'Summary'],
  tags: ['标签', 'Tags'],
  text: ['内容', 'Text'],
  title: ['标题', 'Title'],
  username: ['用户名', 'Username'],
  website: ['网站', 'Website'],
  word: ['词语', 'Word'],
};

export function fieldLabel(field: string): Localized {
  const [chinese, english] = labels[field] ?? [field, field];
  return { 'zh-CN': chinese, en: english };
}
