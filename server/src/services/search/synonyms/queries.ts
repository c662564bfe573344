import type { Page, ParsedInput } from '@plaza/shared-api';
import { type Selectable, sql } from 'kysely';
import { allOf, anyOf, contains, isIn } from '../../../platform/database/conditions';
import type { Reader, Writer } from '../../../platform/database/database';
import { orderOf, readPage } from '../../../platform/database/paging';
import { prepareRows } from '../../../platform/database/prepared';
import type { Tables } from '../../../platform/database/tables';
import { termKeyOf, termKeysIn } from './terms';

export type Synonym = Selectable<Tables['synonyms']>;
export type SynonymFields = Pick<Synonym, 'term' | 'meanings'>;

// Every search asks this.
const synonymsByKeys = prepareRows((db, { json }: { json: string }) =>
  db
    .selectFrom('synonyms')
    .selectAll()
    .where(db.dialect.isAmong(sql.ref('termKey'), db.dialect.selectItems(json, 'text'))),
);

export async function readSynonymsByKey(db: Reader, termKeys: readonly string[]): Promise<Synonym[]> {
  const synonyms = await synonymsByKeys(db, { json: JSON.stringify(termKeys) });
  return synonyms.sort((a, b) => a.id - b.id);
}

export const findSynonymOf = async (db: Reader, term: string): Promise<Synonym | undefined> =>
  (await readSynonymsByKey(db, [termKeyOf(term)]))[0];

export const findSynonym = (db: Reader, id: number): Promise<Synonym | undefined> =>
  db.selectFrom('synonyms').selectAll().where('id', '=', id).executeTakeFirst();

export const readSynonymsIn = (db: Reader, keyword: string): Promise<Synonym[]> =>
  readSynonymsByKey(db, termKeysIn(keyword));

export function listSynonyms(db: Reader, input: ParsedInput<'listSynonyms'>): Promise<Page<Synonym>> {
  const { ids, keyword } = input;
  const matching = allOf(
    isIn('id', ids),
    keyword && anyOf(contains(db, 'term', keyword), contains(db, sql`cast(meanings as text)`, keyword)),
  );
  const order = orderOf(
    'synonyms',
    { ...input, sort: input.sort === 'term' ? 'termKey' : input.sort },
    'desc',
  );
  return readPage(db.selectFrom('synonyms').selectAll().where(matching), order, input);
}

const toColumns = ({ term, meanings }: SynonymFields): Record<keyof SynonymFields | 'termKey', string> => ({
  term,
  termKey: termKeyOf(term),
  meanings: JSON.stringify(meanings),
});

export function insertSynonym(tx: Writer, fields: SynonymFields): Promise<Synonym> {
  return tx
    .insertInto('synonyms')
    .values({ ...toColumns(fields), createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateSynonymRow(tx: Writer, id: number, fields: SynonymFields): Promise<Synonym> {
  return tx
    .updateTable('synonyms')
    .set((eb) => ({ ...toColumns(fields), version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function deleteSynonymRow(tx: Writer, id: number): Promise<Synonym | undefined> {
  return tx.deleteFrom('synonyms').where('id', '=', id).returningAll().executeTakeFirst();
}
