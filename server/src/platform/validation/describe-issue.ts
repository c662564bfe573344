import type { Localized } from '@plaza/shared-api';
import type { FieldRule } from '@plaza/shared-api/schemas';
import type { z } from 'zod';

const REQUIRED: Localized = { 'zh-CN': '此项不能为空。', en: 'This is required.' };
const INVALID: Localized = { 'zh-CN': '此项的格式不正确。', en: 'This is not in the expected form.' };
const WHOLE_NUMBER: Localized = { 'zh-CN': '必须是整数。', en: 'This must be a whole number.' };

const wrongType: Record<string, Localized> = {
  string: { 'zh-CN': '必须是文本。', en: 'This must be text.' },
  number: WHOLE_NUMBER,
  int: WHOLE_NUMBER,
  boolean: { 'zh-CN': '必须是 true 或 false。', en: 'This must be true or false.' },
  array: { 'zh-CN': '必须是列表。', en: 'This must be a list.' },
};

const grouped = (number: number | bigint): string => number.toLocaleString('en');

function describeRule(fault: FieldRule): Localized {
  switch (fault.rule) {
    case 'required':
      return REQUIRED;
    case 'tooLong':
      return {
        'zh-CN': `最多 ${grouped(fault.limit)} 个字符。`,
        en: `Use at most ${grouped(fault.limit)} characters.`,
      };
    case 'tooShort':
      return { 'zh-CN': `至少 ${fault.limit} 个字符。`, en: `Use at least ${fault.limit} characters.` };
    case 'badCharacter':
      return {
        'zh-CN': '含有控制字符或损坏的字符，请删除。',
        en: 'Remove the control character or broken character in it.',
      };
    case 'piledMarks':
      return {
        'zh-CN': `连续的附加符号或不可见字符不能超过 ${fault.limit} 个。`,
        en: `Use at most ${fault.limit} accents or invisible characters in a row.`,
      };
    case 'oneLine':
      return { 'zh-CN': '不能换行。', en: 'Keep it on one line.' };
    case 'link':
      return {
        'zh-CN': '请输入 http(s) 网址，例如 https://example.com。',
        en: 'Enter an http(s) address, such as https://example.com.',
      };
    case 'color':
      return { 'zh-CN': '请输入十六进制颜色，例如 #2456e0。', en: 'Enter a hex colour, such as #2456e0.' };
    case 'code':
      return { 'zh-CN': '请输入 6 位数字。', en: 'Enter the six digits.' };
    case 'username':
      return { 'zh-CN': '只能使用文字、数字和 . _ @ -。', en: 'Use only letters, digits and . _ @ -' };
    case 'email':
      return { 'zh-CN': '请输入有效的邮箱地址。', en: 'Enter a valid e-mail address.' };
    case 'time':
      return { 'zh-CN': '年份须在 1970 到 9999 之间。', en: 'The year must be from 1970 to 9999.' };
    case 'oneOf':
      return {
        'zh-CN': `请提供 ${fault.names.join(' 或 ')} 中的一项。`,
        en: `Give either ${fault.names.join(' or ')}.`,
      };
    case 'oneContact':
      return {
        'zh-CN': '请填写手机号或邮箱中的一项。',
        en: 'Give either a phone number or an e-mail address.',
      };
  }
}

export function describeIssue(issue: z.core.$ZodIssue): Localized {
  switch (issue.code) {
    case 'custom':
      return describeRule(issue.params as FieldRule);
    case 'invalid_type':
      return issue.input === undefined || issue.input === null
        ? REQUIRED
        : (wrongType[issue.expected] ?? INVALID);
    case 'invalid_value':
      return {
        'zh-CN': `只能是：${issue.values.join('、')}。`,
        en: `Choose one of: ${issue.values.join(', ')}.`,
      };
    case 'invalid_format':
      return issue.format === 'datetime'
        ? {
            'zh-CN': '请使用 ISO 8601 时间，例如 2030-01-31T09:00:00Z。',
            en: 'Use an ISO 8601 time, such as 2030-01-31T09:00:00Z.',
          }
        : INVALID;
    case 'too_big': {
      const limit = grouped(issue.maximum);
      if (issue.origin === 'string') return describeRule({ rule: 'tooLong', limit: Number(issue.maximum) });
      if (issue.origin === 'array')
        return { 'zh-CN': `最多 ${limit} 项。`, en: `Give at most ${limit} items.` };
      return { 'zh-CN': `不能大于 ${limit}。`, en: `This must be at most ${limit}.` };
    }
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return REQUIRED;
      return {
        'zh-CN': `不能小于 ${grouped(issue.minimum)}。`,
        en: `This must be at least ${grouped(issue.minimum)}.`,
      };
    default:
      return INVALID;
  }
}
