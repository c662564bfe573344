import { z } from 'zod';
import { id, moderated, optionalText } from './fields';
import { limits } from './limits';

/** Paths and query strings carry text. `z.coerce` would also accept "", "0x1f" and "1e3". */
function fromDigits(schema: z.ZodInt): z.ZodType<number, number | string> {
  return z.preprocess(
    (value: number | string) => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value),
    schema,
  );
}

export const idParam = fromDigits(id);
export const byId = z.object({ id: idParam });

export const flag = z.preprocess(
  (value: boolean | string) => (typeof value === 'boolean' ? String(value) : value),
  z.stringbool(),
);

export const keyword = optionalText(limits.keyword, { multiline: true });

export const forgivingSearch = {
  keyword,
  exact: flag.optional().describe('Corrects and drops no word, even when nothing is found.'),
};

const MAX_PAGE = 1_000_000_000;
export const pageNumber = fromDigits(z.int().min(1).max(MAX_PAGE)).default(1);
export const pageSize = fromDigits(z.int().min(1).max(limits.pageSize));

export const paging = { page: pageNumber, pageSize: pageSize.default(20) };

/** For lists that a phone scrolls: a `cursor` from `nextCursor` takes the place of `page`. */
export const scrolling = { ...paging, cursor: z.string().max(200).optional() };

const idList = z
  .string()
  .transform((list): (number | string)[] => list.split(',').filter(Boolean))
  .pipe(z.array(idParam).max(limits.pageSize));

export const staffListing = {
  ...paging,
  keyword,
  order: z.enum(['asc', 'desc']).optional(),
  ids: idList.optional(),
};

export const moderationListing = {
  ...staffListing,
  sort: z.enum(['id', 'createdAt', 'moderation']).default('id'),
  moderation: moderated.moderation.optional(),
};

const MAX_DAYS = 90;
export const dayCount = fromDigits(z.int().min(1).max(MAX_DAYS)).default(30);

/** A form sends `name=` for a choice that was left empty. */
export function unlessBlank<Value>(
  schema: z.ZodType<Value, Value>,
): z.ZodOptional<z.ZodType<Value | undefined, Value | ''>> {
  return z
    .preprocess((value: Value | '') => (value === '' ? undefined : value), schema.optional())
    .optional();
}
