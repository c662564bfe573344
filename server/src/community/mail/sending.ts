import { textIn, toQueryString } from '@plaza/shared-api';
import { isEmail } from '../../accounts/users/contact';
import { findUser } from '../../accounts/users/queries';
import { readSiteText } from '../../catalogue/site/site-text';
import type { Writer } from '../../platform/database/database';
import { readHighestId } from '../../platform/database/paging';
import type { Site } from '../../platform/site';
import { after, MINUTE } from '../../platform/time';
import { letters } from './letters';
import { deleteMail, findChoices, listDueMail, type QueuedMail, updateMail } from './queries';
import { waits } from './queueing';

/** By each process, each second. */
const SENT_AT_ONCE = 5;
/** The wait after each attempt, in minutes. It is set before sending, so a crash counts as a failure. */
const RETRY_WAITS = [5, 20, 80, 320, 1280];

export const UNSUBSCRIBE_PATH = '/Unsubscribe';

async function deliver({ database, mailer, settings }: Site, mail: QueuedMail): Promise<void> {
  const db = database.reader;
  const [user, choices] = [await findUser(db, mail.userId), await findChoices(db, mail.userId)];
  if (!user || user.isSuspended || !isEmail(user.contact) || !choices?.[mail.kind]) return;
  const { language, token } = choices;
  const letter = await letters[mail.kind](db, mail, language);
  if (!letter) return;
  const stop = settings.publicUrl + UNSUBSCRIBE_PATH + toQueryString({ kind: mail.kind, token });
  const paragraphs = [
    letter.subject,
    ...letter.entries.map(([text, path]) => `${text}\n${settings.publicUrl}${path}`),
    `${textIn(language, ['不再接收此类邮件：', 'Stop this kind of mail:'])}\n${stop}`,
  ];
  await mailer?.({
    to: user.contact,
    subject: `${letter.subject} · ${(await readSiteText(db)).names[language]}`,
    text: paragraphs.join('\n\n'),
    // RFC 8058, for the button that mail programs show.
    headers: { 'List-Unsubscribe': `<${stop}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
  });
}

/** A digest makes way for next week's. */
async function finish(tx: Writer, { id, kind }: QueuedMail, lastReleaseId: number): Promise<void> {
  if (kind !== 'digest') return deleteMail(tx, id);
  await updateMail(tx, id, { subjectId: lastReleaseId, attemptCount: 0, dueAt: after(tx.now, waits.digest) });
}

async function attempt(site: Site, mail: QueuedMail): Promise<void> {
  const lastReleaseId = await readHighestId(site.database.reader, 'releases');
  if (mail.attemptCount < RETRY_WAITS.length) await deliver(site, mail);
  else site.log.error({ kind: mail.kind }, 'a mail failed too often, and was given up');
  await site.database.write((tx) => finish(tx, mail, lastReleaseId));
}

/** The sending itself runs in the background, so that a slow mail server holds up no other job. */
export async function sendDueMail(site: Site): Promise<void> {
  const { database, mailer, settings, background } = site;
  if (!mailer || !settings.publicUrl || (await listDueMail(database.reader, 1)).length === 0) return;
  const taken = await database.write(async (tx) => {
    const due = await listDueMail(tx, SENT_AT_ONCE);
    for (const { id, attemptCount } of due)
      await updateMail(tx, id, {
        attemptCount: attemptCount + 1,
        dueAt: after(tx.now, (RETRY_WAITS[attemptCount] ?? 1) * MINUTE),
      });
    return due;
  });
  for (const mail of taken) background.run('sending a mail', () => attempt(site, mail));
}
