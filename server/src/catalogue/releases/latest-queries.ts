import { type RawBuilder, sql } from 'kysely';
import { isIn } from '../../platform/database/conditions';
import type { Writer } from '../../platform/database/database';
import type { Derived } from '../../services/counts/queries';

const ofLatest = (column: 'id' | 'releasedAt'): RawBuilder<unknown> =>
  sql`(select ${sql.id('releases', column)} from releases where "appId" = apps.id and releases.moderation = 'visible'
    order by "releasedAt" desc, releases.id desc limit 1)`;

/** An app's row names its latest release, so that lists can show it and sort by it. */
export const latestRelease: Derived[] = [
  { column: 'latestReleaseId', truth: () => ofLatest('id') },
  { column: 'lastReleasedAt', truth: () => sql`coalesce(${ofLatest('releasedAt')}, ${new Date(0)})` },
];

/** Call this after changing any release of these apps. */
export async function refreshLatestRelease(tx: Writer, appIds: readonly number[]): Promise<void> {
  if (appIds.length === 0) return;
  const settings = latestRelease.map(({ column, truth }) => sql`${sql.id(column)} = ${truth('apps')}`);
  await sql`update apps set ${sql.join(settings)} where ${isIn('id', appIds)}`.execute(tx);
}
