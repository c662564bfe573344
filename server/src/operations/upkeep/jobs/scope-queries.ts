import type { Chore } from '@plaza/shared-api';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { suffersFrom } from '../../../catalogue/apps/health-queries';
import { anyOf, type Condition, contains } from '../../../platform/database/conditions';
import type { Reader } from '../../../platform/database/database';
import { dayOf } from '../../../platform/time';
import { forgeHosts } from '../feeds/feed-address';

const asText = (column: string): RawBuilder<string> => sql`cast(${sql.id('apps', column)} as text)`;

/** The apps that a chore may have work for, so that a job's total means something. The visit itself decides. */
export function mayNeed(db: Reader, chore: Chore): Condition {
  const conditions: Record<Chore, Condition> = {
    fill: anyOf(
      suffersFrom(db, 'noIcon'),
      suffersFrom(db, 'noSummary'),
      sql<SqlBool>`title like 'http%://%'`,
    ),
    images: anyOf(sql<SqlBool>`"imageUrl" like 'http%'`, contains(db, asText('screenshots'), '"http')),
    links: undefined,
    feeds: anyOf(
      sql<SqlBool>`"feedUrl" is not null`,
      ...forgeHosts.flatMap((host) => [
        contains(db, 'link', `${host}/`),
        contains(db, asText('links'), `${host}/`),
      ]),
    ),
  };
  return conditions[chore];
}

export const isLinkDue = ({ now, timeZone }: Reader): Condition =>
  sql<SqlBool>`not exists (select 1 from "linkChecks"
    where "appId" = apps.id and url = apps.link and "dueDay" > ${dayOf(now, timeZone)})`;
