import type { Localized } from '@plaza/shared-api';
import type { z } from 'zod';
import { Refusal } from '../refusal';
import { describeIssue } from './describe-issue';
import { fieldLabel } from './field-labels';

const NOT_AN_OBJECT: Localized = {
  'zh-CN': '请求内容必须是 JSON 对象。',
  en: 'The request body must be a JSON object.',
};

/** Gives the parsed value, or a refusal that names the first field at fault and lists them all. */
export function checkInput<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
): { value: Value } | { refusal: Refusal } {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return { value: result.data };

  const errors: Record<string, Localized> = {};
  for (const issue of result.error.issues) {
    const [field] = issue.path;
    if (field !== undefined) errors[String(field)] ??= describeIssue(issue);
  }
  const [first] = Object.entries(errors);
  if (!first) return { refusal: new Refusal('INVALID_INPUT', NOT_AN_OBJECT) };
  const [field, fault] = first;
  const label = fieldLabel(field);
  const text = { 'zh-CN': `${label['zh-CN']}：${fault['zh-CN']}`, en: `${label.en}: ${fault.en}` };
  return { refusal: new Refusal('INVALID_INPUT', text, { errors }) };
}
