import type { Result } from '@plaza/shared-api';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { App } from '../../catalogue/apps/shapes';
import type { Reader, Writer } from '../../platform/database/database';
import { requireRow } from '../../platform/database/prepared';
import type { Tables } from '../../platform/database/tables';
import { isAppFigure } from '../../services/tallies/queries';

export type Shares = Omit<Result<'previewAppMerge'>, 'merged' | 'into'>;

interface Belonging {
  table: keyof Tables;
  /** Which of the merged app's rows follow. The rest go with the app. */
  follows: RawBuilder<SqlBool>;
}

function belongingsFor(into: App): Record<keyof Shares | 'marks', Belonging> {
  const unlessRepeated = (table: keyof Tables, key: RawBuilder<unknown>): Belonging => ({
    table,
    follows: sql`(${key}) not in (select ${key} from ${sql.id(table)} where "appId" = ${into.id})`,
  });
  const reviews = unlessRepeated('ratings', sql`"userId"`);
  return {
    reviews: { ...reviews, follows: sql`${reviews.follows} and "userId" <> ${into.publisherOwnerId ?? 0}` },
    comments: { table: 'comments', follows: sql`true` },
    records: unlessRepeated('records', sql`"recordType" || ' ' || "userId"`),
    releases: unlessRepeated('releases', sql`ltrim(lower(version), 'v')`),
    collections: unlessRepeated('collectionApps', sql`"collectionId"`),
    marks: unlessRepeated('feedMarks', sql`mark`),
  };
}

export async function countShares(db: Reader, mergedId: number, into: App): Promise<Shares> {
  const { marks: _, ...shown } = belongingsFor(into);
  const shares: [string, Shares['reviews']][] = [];
  for (const [name, { table, follows }] of Object.entries(shown)) {
    const { rows } = await sql<{ total: number; moved: number }>`select count(*) as total,
      count(*) filter (where ${follows}) as moved from ${sql.id(table)} where "appId" = ${mergedId}`.execute(
      db,
    );
    const { total, moved } = requireRow(rows[0]);
    shares.push([name, { moved, dropped: total - moved }]);
  }
  return Object.fromEntries(shares) as Shares;
}

export async function moveAppBelongings(tx: Writer, merged: App, into: App): Promise<void> {
  // Whoever has such a collection open must not save the merged app back into it.
  await sql`update collections set version = version + 1
    where id in (select "collectionId" from "collectionApps" where "appId" = ${merged.id})`.execute(tx);
  for (const { table, follows } of Object.values(belongingsFor(into)))
    await sql`update ${sql.id(table)} set "appId" = ${into.id} where "appId" = ${merged.id} and ${follows}`.execute(
      tx,
    );
  // Their versions rise, because they now concern another app than whoever has them open has seen.
  for (const [table, follows] of [
    ['suggestions', sql`true`],
    [
      'ownershipClaims',
      sql`state = 'pending' and "userId" not in (select "userId" from "ownershipClaims" where "appId" = ${into.id})`,
    ],
  ] as const)
    await sql`update ${sql.id(table)} set "appId" = ${into.id}, version = version + 1,
      effects = null where "appId" = ${merged.id} and ${follows}`.execute(tx);

  await sql`insert into "dailyFigures" (metric, "subjectId", day, amount)
    select metric, cast(${into.id} as bigint), day, amount from "dailyFigures"
    where ${isAppFigure} and "subjectId" = ${merged.id}
    on conflict (metric, "subjectId", day) do update set amount = "dailyFigures".amount + excluded.amount`.execute(
    tx,
  );
  await tx
    .updateTable('apps')
    .set((eb) => ({ popularity: eb('popularity', '+', merged.popularity) }))
    .where('id', '=', into.id)
    .execute();
}
