import type { Page, ParsedInput, Result } from '@plaza/shared-api';
import {
  type Insertable,
  type RawBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
  type Updateable,
} from 'kysely';
import { linkKey } from '../../catalogue/apps/health-queries';
import { allOf, contains, equals, isIn } from '../../platform/database/conditions';
import type { Reader, Writer } from '../../platform/database/database';
import { lookUp } from '../../platform/database/look-up';
import { countRows, mapPage, readPage, readScroll } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import type { Tables } from '../../platform/database/tables';
import { claimOf, selectClaim } from '../desk/queries';
import { earliestToTakeBack } from '../take-back-window';

export type Suggestion = Selectable<Tables['suggestions']> & Result<'decideSuggestion'>;
export type Voice = Selectable<Tables['suggestionVoices']>;

const SHOWN_VOICES = 50;

const ofVoices = sql`from "suggestionVoices" as voice where voice."suggestionId" = suggestions.id`;
const voiceCount = sql<number>`(select count(*) ${ofVoices})`;

/** The app's own, or else as it was first suggested. */
const shown = (column: 'title' | 'link'): RawBuilder<string | null> =>
  sql`coalesce(${lookUp('suggestions', 'apps', column)},
    (select ${sql.id('voice', column)} ${ofVoices} and suggestions.kind = 'newApp' order by voice.id limit 1))`;

const selectSuggestions = (db: Reader): SelectQueryBuilder<Tables, 'suggestions', Suggestion> =>
  db
    .selectFrom('suggestions')
    .selectAll()
    .select([
      'appId as applicationId',
      shown('title').as('title'),
      shown('link').as('link'),
      voiceCount.as('voiceCount'),
    ]);

export const findSuggestion = (db: Reader, id: number): Promise<Suggestion | undefined> =>
  selectSuggestions(db).where('id', '=', id).executeTakeFirst();

/** The waiting one that says the same: that correction of that app, or an app with that link. */
export async function findOpenTwinId(
  db: Reader,
  { kind, appId, link }: Pick<Suggestion, 'kind' | 'appId' | 'link'>,
): Promise<number | undefined> {
  const isSame = appId
    ? equals('appId', appId)
    : sql<SqlBool>`exists (select 1 ${ofVoices} and ${linkKey(sql`voice.link`)} = ${linkKey(sql`${link}`)})`;
  const twin = db
    .selectFrom('suggestions')
    .select('id')
    .where(allOf(equals('state', 'pending'), equals('kind', kind), isSame));
  return (await twin.orderBy('id').executeTakeFirst())?.id;
}

export async function listSuggestions(
  db: Reader,
  input: ParsedInput<'listSuggestions'>,
): Promise<Result<'listSuggestions'>> {
  const { ids, keyword, isOpen, kind, sort, order = 'asc' } = input;
  const matching = allOf(
    isIn('id', ids),
    equals('kind', kind),
    isOpen !== undefined && sql`state ${sql.raw(isOpen ? '=' : '<>')} 'pending'`,
    keyword && contains(db, shown('title'), keyword),
  );
  const suggestions = selectSuggestions(db)
    .select(selectClaim(db, 'suggestion', 'suggestions.id'))
    .where(matching);
  const page = await readPage(
    suggestions,
    sort === 'id'
      ? [['id', order]]
      : [
          [voiceCount, order],
          ['id', 'asc'],
        ],
    input,
  );
  return mapPage(page, (row) => ({ ...row, claim: claimOf(row) }));
}

function selectVoicesOf(
  db: Reader,
  userId: number,
): SelectQueryBuilder<Tables, 'suggestionVoices' | 'suggestions', Result<'suggest'>> {
  // An app that has been hidden since shows nothing of itself.
  const own = (column: 'title' | 'link'): RawBuilder<string | null> =>
    sql`coalesce(${sql.id('suggestionVoices', column)}, (select ${sql.id(column)} from apps where apps.id = suggestions."appId" and "isPublic"))`;
  return db
    .selectFrom('suggestionVoices')
    .innerJoin('suggestions', 'suggestions.id', 'suggestionId')
    .select([
      'suggestions.id',
      'kind',
      'state',
      'appId as applicationId',
      'reason',
      'note',
      'suggestionVoices.createdAt',
    ])
    .select([own('title').as('title'), own('link').as('link')])
    .where('userId', '=', userId);
}

export const findSuggestionAsMine = (
  db: Reader,
  userId: number,
  id: number,
): Promise<Result<'suggest'> | undefined> =>
  selectVoicesOf(db, userId).where('suggestionId', '=', id).executeTakeFirst();

export const listSuggestionsBy = (
  db: Reader,
  userId: number,
  paging: PageRequest,
): Promise<Page<Result<'suggest'>>> =>
  readScroll(selectVoicesOf(db, userId), [['suggestions.id', 'desc']], paging);

export const countOpenSuggestionsBy = (db: Reader, userId: number): Promise<number> =>
  countRows(selectVoicesOf(db, userId).where('state', '=', 'pending'));

export const listVoices = (db: Reader, suggestionId: number): Promise<Voice[]> =>
  db.selectFrom('suggestionVoices').selectAll().where('suggestionId', '=', suggestionId).execute();

export async function listTellingVoices(
  db: Reader,
  suggestionId: number,
): Promise<Result<'getSuggestion'>['voices']> {
  const voices = await db
    .selectFrom('suggestionVoices')
    .selectAll()
    .select(lookUp<string>('suggestionVoices', 'users', 'nickname').as('nickname'))
    .where('suggestionId', '=', suggestionId)
    .orderBy(sql`coalesce(note, link) is null`)
    .orderBy('id')
    .limit(SHOWN_VOICES)
    .execute();
  return voices.map((voice) => ({ ...voice, user: { id: voice.userId, nickname: voice.nickname } }));
}

export async function insertSuggestion(
  tx: Writer,
  about: Pick<Suggestion, 'kind' | 'appId'>,
): Promise<number> {
  const row = { ...about, state: 'pending', createdAt: tx.now } as const;
  return (await tx.insertInto('suggestions').values(row).returning('id').executeTakeFirstOrThrow()).id;
}

/** Every change raises its version. */
export async function updateSuggestion(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['suggestions']>,
): Promise<Suggestion> {
  await tx
    .updateTable('suggestions')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
  return selectSuggestions(tx).where('id', '=', id).executeTakeFirstOrThrow();
}

/** Saying it again replaces only what is said anew. */
export async function putVoice(
  tx: Writer,
  voice: Omit<Insertable<Tables['suggestionVoices']>, 'createdAt'>,
): Promise<void> {
  const latest = (column: string): RawBuilder<string | null> =>
    sql`coalesce(${sql.id('excluded', column)}, ${sql.id('suggestionVoices', column)})`;
  await tx
    .insertInto('suggestionVoices')
    .values({ ...voice, createdAt: tx.now })
    .onConflict((conflict) =>
      conflict
        .columns(['suggestionId', 'userId'])
        .doUpdateSet({ title: latest('title'), link: latest('link'), note: latest('note') }),
    )
    .execute();
}

/** A suggestion that nobody else made goes with them. */
export async function deleteVoicesOf(tx: Writer, userId: number): Promise<void> {
  await sql`delete from suggestions where id in (select "suggestionId" from "suggestionVoices" where "userId" = ${userId})
    and ${voiceCount} = 1`.execute(tx);
  await tx.deleteFrom('suggestionVoices').where('userId', '=', userId).execute();
}

/** They may hold an owner's former words, and serve only for taking back. */
export async function forgetReplacedFields(tx: Writer): Promise<void> {
  await tx
    .updateTable('suggestions')
    .set({ effects: null })
    .where('effects', 'is not', null)
    .where('decidedAt', '<=', earliestToTakeBack(tx))
    .execute();
}
