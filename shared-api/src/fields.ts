import { z } from 'zod';
import { isBlank } from './blank';
import { countCharacters, fitsLength, limits } from './limits';
import { isInAppPath, normalizeLink } from './link';

/** Why a value was refused, beyond zod's own reasons. The server words it for the reader. */
export type FieldRule =
  | { rule: 'required' | 'badCharacter' | 'oneLine' | 'link' | 'code' | 'username' | 'email' | 'oneContact' }
  | { rule: 'time' | 'color' }
  | { rule: 'oneOf'; names: readonly string[] }
  | { rule: 'tooLong' | 'tooShort' | 'piledMarks'; limit: number };

export function refuse(context: z.RefinementCtx, params: FieldRule, path: string[] = []): never {
  context.addIssue({ code: 'custom', params, path, continue: false });
  return z.NEVER;
}

/** Control characters other than tab and line feed, and lone surrogates: neither survives both databases. */
const BAD_CHARACTER = /[^\P{Cc}\t\n]|\p{Cs}/u;

/** Unicode's own bound for real text (UAX #15). Normalising a longer pile takes quadratic time. */
const MAX_MARKS = 30;
const PILED_MARKS = new RegExp(
  `[\\p{M}\\p{Grapheme_Extend}\\p{Default_Ignorable_Code_Point}]{${MAX_MARKS + 1}}`,
  'u',
);

interface TextOptions {
  multiline?: boolean;
}

function cleanText(limit: number, { multiline = false }: TextOptions): z.ZodString {
  return z
    .string()
    .overwrite((value) => value.replace(/\r\n?/g, '\n').trim())
    .superRefine((value, context) => {
      if (!fitsLength(value, limit)) refuse(context, { rule: 'tooLong', limit });
      else if (BAD_CHARACTER.test(value)) refuse(context, { rule: 'badCharacter' });
      else if (PILED_MARKS.test(value)) refuse(context, { rule: 'piledMarks', limit: MAX_MARKS });
      else if (!multiline && value.includes('\n')) refuse(context, { rule: 'oneLine' });
    })
    .meta({ maxLength: limit });
}

export function text(limit: number, options: TextOptions = {}): z.ZodString {
  return cleanText(limit, options)
    .superRefine((value, context) => {
      if (isBlank(value)) refuse(context, { rule: 'required' });
    })
    .meta({ minLength: 1, maxLength: limit });
}

type Clearable<Value, Input = Value> = z.ZodOptional<z.ZodType<Value | null, Input | null>>;

/** Absent leaves the field alone; `null` and blank text clear it. */
export function optionalText(limit: number, options: TextOptions = {}): Clearable<string> {
  return cleanText(limit, options)
    .nullable()
    .transform((value) => (value === null || isBlank(value) ? null : value))
    .optional();
}

/** A repeated item counts once. */
export function optionalList<Item, Given>(
  item: z.ZodType<Item, Given>,
  limit: number,
): z.ZodOptional<z.ZodType<Item[], Given[] | null>> {
  return z
    .array(item)
    .max(limit)
    .nullable()
    .transform((items) => [...new Map(items?.map((each) => [JSON.stringify(each), each])).values()])
    .optional();
}

function toLink(value: string, context: z.RefinementCtx): string {
  const link = normalizeLink(value) ?? refuse(context, { rule: 'link' });
  return link.length > limits.link ? refuse(context, { rule: 'tooLong', limit: limits.link }) : link;
}

export const link = text(limits.link).transform(toLink);
export const optionalLink: Clearable<string> = cleanText(limits.link, {})
  .nullable()
  .transform((value, context) => (value ? toLink(value, context) : null))
  .optional();

const toDestination = (value: string, context: z.RefinementCtx): string =>
  isInAppPath(value) ? value : toLink(value, context);

/** A path within the mobile client, such as `/Detail/App/7`, or an http(s) address. */
export const destination = text(limits.link).transform(toDestination);
export const optionalDestination: Clearable<string> = cleanText(limits.link, {})
  .nullable()
  .transform((value, context) => (value ? toDestination(value, context) : null))
  .optional();

function toColor(value: string, context: z.RefinementCtx): string {
  const digits =
    /^#?((?:[0-9a-f]{3}){1,2})$/.exec(value.toLowerCase())?.[1] ?? refuse(context, { rule: 'color' });
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** Stored as `#rrggbb`. */
export const optionalColor: Clearable<string> = cleanText(limits.name, {})
  .nullable()
  .transform((value, context) => (value ? toColor(value, context) : null))
  .optional();

/** An upload's `url`. Whether the caller may use it is the server's to check. */
export const image = text(limits.link);
export const optionalImage = optionalText(limits.link);

export const username = text(limits.username).superRefine((value, context) => {
  if (!/^[\p{L}\p{N}._@-]+$/u.test(value)) refuse(context, { rule: 'username' });
});

export const password = z
  .string()
  .superRefine((value, context) => {
    if (!fitsLength(value, limits.passwordMax))
      refuse(context, { rule: 'tooLong', limit: limits.passwordMax });
    else if (BAD_CHARACTER.test(value)) refuse(context, { rule: 'badCharacter' });
    else if (countCharacters(value) < limits.passwordMin)
      refuse(context, { rule: 'tooShort', limit: limits.passwordMin });
  })
  .meta({ minLength: limits.passwordMin, maxLength: limits.passwordMax });

export const id = z.int().min(1);
export const count = z.int().min(0);
export const displayOrder = z.int().min(-1_000_000).max(1_000_000);

/** A `Date` on the server, ISO 8601 UTC on the wire. */
export const timestamp = z.codec(z.iso.datetime({ offset: true }), z.date(), {
  decode: (iso) => new Date(iso),
  encode: (date) => date.toISOString(),
});

/** A time that a caller gives. The bounds keep it within what both databases and every browser can hold. */
const givenTime = timestamp.superRefine((date, context) => {
  if (!(date.getUTCFullYear() >= 1970 && date.getUTCFullYear() <= 9999)) refuse(context, { rule: 'time' });
});

export const optionalTime = givenTime.nullable().optional();

/** A day alone means its noon in UTC, which is that same day for nearly every reader. */
export const optionalDayOrTime = z
  .string()
  .overwrite((value) => (/^\d{4}-\d\d-\d\d$/.test(value) ? `${value}T12:00:00Z` : value))
  .pipe(givenTime)
  .nullable()
  .optional();

/** A text's two translations, such as `titleZh` and `titleEn`. */
export function translatable<Name extends string, Schema>(
  name: Name,
  schema: Schema,
): Record<`${Name}${'Zh' | 'En'}`, Schema> {
  return { [`${name}Zh`]: schema, [`${name}En`]: schema } as Record<`${Name}${'Zh' | 'En'}`, Schema>;
}

export const translations = <Name extends string>(
  name: Name,
): Record<`${Name}${'Zh' | 'En'}`, z.ZodNullable<z.ZodString>> => translatable(name, z.string().nullable());

export const MAX_ORDERED = 1000;
export const ordering = z.object({ ids: z.array(id).min(1).max(MAX_ORDERED) });

export const counted = z.object({ count });

/** Only moderators change it. The author of a held or removed item sees why. */
export const moderated = {
  moderation: z.enum(['visible', 'held', 'removed']),
  moderationReason: z.string().nullable(),
};

export const hiddenWithAuthor = {
  isHiddenWithAuthor: z.boolean().describe('It is `held` only for as long as its author is suspended.'),
};

export const seenVersion = id.optional().describe('The version that was on screen. A stale one gets 409.');
