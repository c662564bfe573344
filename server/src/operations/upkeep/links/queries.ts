import type { Selectable } from 'kysely';
import type { Reader, Writer } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';

export type LinkCheck = Selectable<Tables['linkChecks']>;

/** The last check of the link that the app has now. */
export const findLinkCheck = (
  db: Reader,
  { id, link }: { id: number; link: string },
): Promise<LinkCheck | undefined> =>
  db.selectFrom('linkChecks').selectAll().where('appId', '=', id).where('url', '=', link).executeTakeFirst();

export async function putLinkCheck(tx: Writer, check: LinkCheck): Promise<void> {
  const row = { ...check, fault: check.fault && JSON.stringify(check.fault) };
  await tx
    .insertInto('linkChecks')
    .values(row)
    .onConflict((conflict) => conflict.column('appId').doUpdateSet(row))
    .execute();
}

const CANDIDATES = 100;

/** The links that worked last, and then, for a site where none has yet, the newest. */
export async function listLikelyLinks(db: Reader): Promise<string[]> {
  const worked = await db
    .selectFrom('linkChecks')
    .select('url')
    .where('workedAt', 'is not', null)
    .orderBy('workedAt', 'desc')
    .limit(CANDIDATES)
    .execute();
  const newest = await db
    .selectFrom('apps')
    .select('link as url')
    .orderBy('id', 'desc')
    .limit(CANDIDATES)
    .execute();
  return [...worked, ...newest].map(({ url }) => url);
}
