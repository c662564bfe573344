import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Reader, Writer } from '../../platform/database/database';
import { prepare } from '../../platform/database/prepared';
import type { MailKind, Tables } from '../../platform/database/tables';

export type Choices = Selectable<Tables['mailChoices']>;
export type QueuedMail = Selectable<Tables['mailQueue']>;

const choicesOf = prepare((db, { userId }: { userId: number }) =>
  db.selectFrom('mailChoices').selectAll().where('userId', '=', userId),
);

export const findChoices = (db: Reader, userId: number): Promise<Choices | undefined> =>
  choicesOf(db, { userId });

export const findChoicesByToken = (db: Reader, token: string): Promise<Choices | undefined> =>
  db.selectFrom('mailChoices').selectAll().where('token', '=', token).executeTakeFirst();

export async function putChoices(tx: Writer, choices: Insertable<Tables['mailChoices']>): Promise<void> {
  await tx
    .insertInto('mailChoices')
    .values(choices)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(choices))
    .execute();
}

/** One that waits already stays as it is. */
export async function insertMail(tx: Writer, mail: Insertable<Tables['mailQueue']>): Promise<void> {
  await tx
    .insertInto('mailQueue')
    .values(mail)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const listDueMail = (db: Reader, count: number): Promise<QueuedMail[]> =>
  db.selectFrom('mailQueue').selectAll().where('dueAt', '<=', db.now).orderBy('dueAt').limit(count).execute();

export async function updateMail(
  tx: Writer,
  id: number,
  changes: Updateable<Tables['mailQueue']>,
): Promise<void> {
  await tx.updateTable('mailQueue').set(changes).where('id', '=', id).execute();
}

export async function deleteMail(tx: Writer, id: number): Promise<void> {
  await tx.deleteFrom('mailQueue').where('id', '=', id).execute();
}

export async function deleteMailOfKind(tx: Writer, userId: number, kind: MailKind): Promise<void> {
  await tx.deleteFrom('mailQueue').where('userId', '=', userId).where('kind', '=', kind).execute();
}
