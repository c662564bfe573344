import type { Page } from '@plaza/shared-api';
import { findUser } from '../../accounts/users/queries';
import { findPublisher, findStanding } from '../../catalogue/publishers/queries';
import type { Reader, Writer } from '../../platform/database/database';
import { emptyPage } from '../../platform/database/paging';
import type { PageRequest } from '../../platform/database/scrolling';
import { found, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { findFollow } from '../follows/queries';
import { queueMail } from '../mail/queueing';
import { findBlockingSide } from './block-queries';
import {
  type Chat,
  findChat,
  findMessage,
  findMessageByClientId,
  insertChat,
  insertMessage,
  listMessages,
  type Message,
  markRead,
  updateMessage,
} from './queries';
import { deletedColumns, type Pair, type Party, pairOf } from './sides';

const refusals = {
  ownerless: new Refusal('FORBIDDEN', {
    'zh-CN': '该发布者尚未入驻，无法私信。',
    en: 'Nobody runs this publisher here yet, so it has no chat.',
  }),
  self: new Refusal('FORBIDDEN', { 'zh-CN': '不能给自己发消息。', en: 'You cannot write to yourself.' }),
  stranger: new Refusal('FORBIDDEN', {
    'zh-CN': '只能给先发来消息或关注了你的用户发消息。',
    en: 'You can write only to someone who wrote first or follows you.',
  }),
  blocking: new Refusal('BLOCKED', {
    'zh-CN': '你已屏蔽对方，取消屏蔽后才能发送。',
    en: 'You blocked this chat. Unblock it to write.',
  }),
  blocked: new Refusal('BLOCKED', {
    'zh-CN': '对方目前不接收你的消息。',
    en: 'The other side is not accepting your messages.',
  }),
};

/** Tells both sides' open pages to look at the chat again. */
export async function announceChange(tx: Writer, { userId, publisherId }: Pair): Promise<void> {
  const { ownerId } = found(await findPublisher(tx, publisherId));
  tx.announce({ type: 'read', userIds: ownerId ? [userId, ownerId] : [userId], userId, publisherId });
}

async function checkMayWrite(tx: Writer, { side }: Party, pair: Pair, chat: Chat | undefined): Promise<void> {
  if (side === 'publisher' && !chat?.hasUserWritten) {
    found(await findUser(tx, pair.userId));
    if (!(await findFollow(tx, pair.userId, pair.publisherId))) throw refusals.stranger;
  }
  const blocking = await findBlockingSide(tx, pair, side);
  if (blocking) throw blocking === side ? refusals.blocking : refusals.blocked;
}

export function send(
  site: Site,
  party: Party,
  otherId: number,
  { content, clientId = null }: { content: string; clientId?: string | null },
): Promise<Message> {
  const pair = pairOf(party, otherId);
  return site.database.write(
    async (tx) => {
      const publisher = await findStanding(tx, { id: pair.publisherId });
      const { ownerId } = found(publisher?.isPublic ? publisher : undefined);
      if (ownerId === null) throw refusals.ownerless;
      if (ownerId === pair.userId) throw refusals.self;

      const chat = await findChat(tx, party, otherId);
      const earlier = chat && clientId && (await findMessageByClientId(tx, chat.id, party.side, clientId));
      if (earlier) return earlier;
      await checkMayWrite(tx, party, pair, chat);
      const message = await insertMessage(tx, chat ?? (await insertChat(tx, pair)), {
        sender: party.side,
        content,
        clientId,
      });
      // One mail for each run of unread messages.
      const [readerId, unread] =
        party.side === 'user' ? [ownerId, chat?.publisherUnread] : [pair.userId, chat?.userUnread];
      if (!unread) await queueMail(tx, readerId, 'chat', message.chatId);
      tx.announce({ type: 'chat', userIds: [pair.userId, ownerId], messageId: message.id });
      return message;
    },
    { isBrief: true },
  );
}

export async function readMessages(
  db: Reader,
  party: Party,
  otherId: number,
  paging: PageRequest,
): Promise<Page<Message>> {
  const chat = await findChat(db, party, otherId);
  return chat ? listMessages(db, chat.id, party.side, paging) : emptyPage(paging);
}

export function markOneRead(site: Site, party: Party, messageId: number): Promise<null> {
  return site.database.write(async (tx) => {
    const message = found(await findMessage(tx, messageId, party));
    if (await markRead(tx, message.chatId, party.side, messageId)) await announceChange(tx, message);
    return null;
  });
}

export async function clearUnread(tx: Writer, party: Party, otherId: number): Promise<{ count: number }> {
  const chat = await findChat(tx, party, otherId);
  const count = chat ? await markRead(tx, chat.id, party.side) : 0;
  if (chat && count > 0) await announceChange(tx, chat);
  return { count };
}

export function markChatRead(site: Site, party: Party, otherId: number): Promise<{ count: number }> {
  return site.database.write((tx) => clearUnread(tx, party, otherId));
}

export function deleteForSide(site: Site, party: Party, messageId: number): Promise<null> {
  return site.database.write(async (tx) => {
    const message = found(await findMessage(tx, messageId, party));
    await updateMessage(tx, message, { [deletedColumns[party.side]]: true });
    await announceChange(tx, message);
    return null;
  });
}
