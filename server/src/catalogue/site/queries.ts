import type { Selectable } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import { prepare } from '../../platform/database/prepared';
import type { Tables } from '../../platform/database/tables';

export const SITE_TEXT_ID = 1;

const storedText = prepare((db) => db.selectFrom('siteTexts').selectAll());

export function findSiteText(db: Reader): Promise<Selectable<Tables['siteTexts']> | undefined> {
  return storedText(db, {});
}

export async function putSiteText(tx: Writer, changed: object, version: number): Promise<void> {
  const row = { id: SITE_TEXT_ID, fields: JSON.stringify(changed), version };
  await tx
    .insertInto('siteTexts')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}
