import { type Ailment, ailments, DAYS_UNTIL_BROKEN, type Result } from '@plaza/shared-api';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf } from '../../platform/database/conditions';
import type { Reader } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { countRows } from '../../platform/database/paging';

/** A link without its scheme, `www.`, case and last slash. It must stay the expression of the index `apps_link`. */
export const linkKey = (link: RawBuilder<unknown>): RawBuilder<string> =>
  sql`substr(rtrim(replace(replace(replace(lower(${link}), '://www.', '://'), 'https://', ''), 'http://', ''), '/'), 1, 500)`;

const sameness = [linkKey(sql`link`), sql`lower(title)`];

// With `min`, SQLite reads the groups from the index alone, several times faster.
const duplicateIds = sql.join(
  sameness.map(
    (key) =>
      sql`select id from apps where ${key} in (select min(${key}) from apps group by ${key} having count(*) > 1)`,
  ),
  sql` union `,
);

const brokenIds = sql`select "appId" from "linkChecks" where "failedDays" >= ${sql.lit(DAYS_UNTIL_BROKEN)}
  and url = (select link from apps where id = "appId")`;

const lacks = (...columns: string[]): RawBuilder<SqlBool> =>
  allOf(...columns.map((column) => sql<SqlBool>`${sql.id('apps', column)} is null`));

const translations = (...names: string[]): string[] => names.flatMap((name) => [`${name}Zh`, `${name}En`]);

export function suffersFrom({ dialect }: Reader, ailment: Ailment): RawBuilder<SqlBool> {
  const conditions: Record<Ailment, RawBuilder<SqlBool>> = {
    brokenLink: dialect.isAmong(sql.ref('apps.id'), brokenIds),
    noIcon: lacks('imageUrl'),
    noSummary: lacks('summary', ...translations('summary')),
    noTranslation: lacks(...translations('title', 'summary', 'description')),
    duplicate: dialect.isAmong(sql.ref('apps.id'), duplicateIds),
  };
  return conditions[ailment];
}

export async function countAilments(db: Reader): Promise<Result<'getHealthCounts'>> {
  const counts: [Ailment, number][] = [];
  for (const ailment of ailments)
    counts.push([ailment, await countRows(db.selectFrom('apps').where(suffersFrom(db, ailment)))]);
  return Object.fromEntries(counts) as Record<Ailment, number>;
}

export const linkedAppColumns = [
  'apps.id as applicationId',
  'title',
  'titleZh',
  'titleEn',
  'imageUrl',
  'link',
] as const;

const MAX_DUPLICATES = 5;

export function listPublicAppsByLink(db: Reader, link: string): Promise<Result<'findAppsByLink'>> {
  return db
    .selectFrom('apps')
    .select([
      ...linkedAppColumns,
      sql<boolean>`${lookUp('apps', 'publishers', 'ownerId')} is not null`.as('hasOwner'),
    ])
    .where(sql<SqlBool>`${sameness[0]} = ${linkKey(sql`${link}`)} and "isPublic"`)
    .limit(MAX_DUPLICATES)
    .execute();
}

export function listDuplicatesOf(
  db: Reader,
  { id, title, link }: { id: number; title: string; link: string },
): Promise<Result<'listAppHealth'>[number]['duplicates']> {
  return db
    .selectFrom('apps')
    .select(linkedAppColumns)
    .where(sql<SqlBool>`(${sameness[0]} = ${linkKey(sql`${link}`)} or ${sameness[1]} = lower(${title}))`)
    .where('id', '!=', id)
    .limit(MAX_DUPLICATES)
    .execute();
}
