import type { Language, ParsedInput, Result } from '@plaza/shared-api';
import { isEmail } from '../../accounts/users/contact';
import { findUser } from '../../accounts/users/queries';
import type { Reader, Writer } from '../../platform/database/database';
import { readHighestId } from '../../platform/database/paging';
import type { MailKind } from '../../platform/database/tables';
import { both } from '../../platform/in-both-languages';
import { conflict, found } from '../../platform/refusal';
import { randomToken } from '../../platform/secrets';
import type { Site } from '../../platform/site';
import { type Choices, deleteMailOfKind, findChoices, findChoicesByToken, putChoices } from './queries';
import { queueMail } from './queueing';

type Standing = Result<'getMailChoices'>;

const NONE: Record<MailKind, boolean> = { chat: false, review: false, digest: false };

const obstacles = {
  noSender: both('本站不发送邮件。', 'This site sends no mail.'),
  noEmail: both('请先把联系方式改为邮箱。', 'Change your contact to an e-mail address first.'),
};

export async function readChoices({ mailer, settings }: Site, db: Reader, userId: number): Promise<Standing> {
  const { contact } = found(await findUser(db, userId));
  // Without its own address, the site could put no link to unsubscribe in a mail.
  const obstacle = !mailer || !settings.publicUrl ? 'noSender' : isEmail(contact) ? null : 'noEmail';
  return { ...NONE, ...(await findChoices(db, userId)), obstacle };
}

async function change(tx: Writer, before: Choices, changes: Partial<Choices>): Promise<void> {
  const { userId } = before;
  await putChoices(tx, { ...before, ...changes });
  for (const kind of Object.keys(NONE) as MailKind[])
    if (changes[kind] === false) await deleteMailOfKind(tx, userId, kind);
  if (changes.digest && !before.digest)
    await queueMail(tx, userId, 'digest', await readHighestId(tx, 'releases'));
}

export function updateChoices(
  site: Site,
  userId: number,
  changes: ParsedInput<'updateMailChoices'>,
  language: Language,
): Promise<Standing> {
  return site.database.write(async (tx) => {
    const { obstacle } = await readChoices(site, tx, userId);
    if (obstacle && Object.values(changes).includes(true)) throw conflict(obstacles[obstacle]);
    const before = (await findChoices(tx, userId)) ?? { ...NONE, userId, language, token: randomToken() };
    await change(tx, before, { ...changes, language });
    return readChoices(site, tx, userId);
  });
}

/** An unknown token is no fault: its account has gone, and gets no mail. */
export function unsubscribe({ database }: Site, { token, kind }: ParsedInput<'unsubscribe'>): Promise<null> {
  return database.write(async (tx) => {
    const choices = await findChoicesByToken(tx, token);
    if (choices) await change(tx, choices, { [kind]: false });
    return null;
  });
}
