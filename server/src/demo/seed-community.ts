import { markInboxRead } from '../accounts/system-messages/inbox-queries';
import { createMessage } from '../accounts/system-messages/manage';
import { switchMode } from '../accounts/users/profile';
import { markChatRead, send } from '../community/chat/chat';
import { createComment } from '../community/comments/comment';
import { follow } from '../community/follows/follow';
import type { Rated } from '../community/ratings/queries';
import { rate, replyToRating, voteHelpful } from '../community/ratings/rate';
import { addRecord } from '../community/records/records';
import { countSearch, countVisit } from '../operations/dashboard/counting';
import { createSynonym } from '../services/search/synonyms/manage';
import type { Handle } from './samples/people';
import * as talk from './samples/talk';
import type { Listed, Stage } from './stage';

const fans: Handle[] = ['otter', 'lark', 'fawn', 'fox', 'whale', 'panda', 'lynx'];
const nth = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

async function seedPraise(
  stage: Stage,
  { publisherId, owner, apps, postIds }: Listed,
  place: number,
): Promise<void> {
  const { site, users } = stage;
  const targets = [
    ...apps.map(({ applicationId }) => ({ targetType: 'app', targetId: applicationId }) as const),
    ...postIds.map((targetId) => ({ targetType: 'content', targetId }) as const),
  ];
  for (const [index, handle] of fans.slice(0, fans.length - place).entries()) {
    const fan = users[handle];
    if (fan.userId === owner?.userId) continue;
    stage.goBack(1.9 - index * 0.25);
    if (place < 3 || index > 0) await follow(site, fan, publisherId);
    const rated: Rated[] = [
      { targetType: 'publisher', targetId: publisherId },
      ...apps.slice(0, 3).map(({ applicationId }): Rated => ({ targetType: 'app', targetId: applicationId })),
    ];
    for (const [order, target] of rated.entries()) {
      if ((order > 0 && index < order - 1) || (order === 1 && !owner)) continue;
      const [rating, comment] = nth(talk.reviews, index + place + order * order);
      const { id } = await rate(site, fan, target, { rating, comment });
      if (index === 1 && owner) await replyToRating(site, owner, { id, reply: talk.reviewReply });
      if (index === 1) await voteHelpful(site, users.fawn, { id, isHelpful: true });
    }

    for (const [order, target] of targets.entries()) {
      if ((order + index) % 3 === 0) await addRecord(site, fan.userId, { ...target, recordType: 'like' });
      if ((order + index) % 5 === 0) await addRecord(site, fan.userId, { ...target, recordType: 'favorite' });
      if (index === 0 && order % 4 === 0)
        await addRecord(site, fan.userId, { ...target, recordType: `${target.targetType}Footprint` });
      if (index > 2 || (order + index) % 2 === 1) continue;
      const { id: parentId } = await createComment(site, fan, {
        ...target,
        content: nth(talk.comments, order + index),
      });
      if (owner && (order + index) % 5 === 1)
        await createComment(site, owner, { ...target, parentId, content: talk.commentReply });
    }
    if (index < 2)
      await createComment(site, fan, {
        targetType: 'publisher',
        targetId: publisherId,
        content: nth(talk.comments, index * 3),
      });
  }
}

async function seedChats(stage: Stage, [first, second]: readonly Listed[]): Promise<void> {
  const { site, users } = stage;
  if (!first?.owner || !second) return;
  const [reader, studio] = [
    { side: 'user', id: users.otter.userId },
    { side: 'publisher', id: first.publisherId },
  ] as const;
  for (const [index, [fromPublisher, content]] of talk.chat.entries()) {
    stage.goBack(index < 2 ? 1.1 - index * 0.01 : 0.03 - index * 0.005);
    const [from, to] = fromPublisher ? [studio, reader] : [reader, studio];
    await markChatRead(site, from, to.id);
    await send(site, from, to.id, { content });
  }
  for (const [index, content] of talk.openingLines.entries())
    await send(site, { side: 'user', id: users[nth(fans, index + 1)].userId }, first.publisherId, {
      content,
    });
  await send(site, { side: 'user', id: first.owner.userId }, second.publisherId, {
    content: nth(talk.comments, 1),
  });
  await switchMode(site, first.owner);
}

async function seedVisits(stage: Stage, listed: readonly Listed[]): Promise<void> {
  // The one-tap publisher's apps twice, so that its chart is full.
  const apps = [...listed, ...listed.slice(0, 1), ...listed.slice(0, 1)].flatMap((entry) => entry.apps);
  for (let day = 24; day >= 0; day--) {
    stage.goBack(day);
    for (let visit = 0; visit < 22 - day / 2 + ((day * 7) % 6); visit++) {
      await countVisit(stage.site, {
        targetType: 'app',
        targetId: nth(apps, visit * visit + visit * 4 + day * 3).applicationId,
        kind: visit % 4 === 3 ? 'open' : 'view',
      });
    }
  }
  for (let visit = 0; visit < 48; visit++) {
    await countVisit(stage.site, {
      targetType: 'banner',
      targetId: nth([1, 1, 2, 1, 3, 2, 1], visit),
      kind: visit % 6 === 0 ? 'open' : 'view',
    });
  }
  await createSynonym(stage.site, stage.ops, talk.synonym);
  for (const keyword of talk.searches) await countSearch(stage.site, keyword);
}

export async function seedCommunity(stage: Stage, listed: readonly Listed[]): Promise<void> {
  for (const [place, entry] of listed.entries()) await seedPraise(stage, entry, place);
  await seedChats(stage, listed);
  await seedVisits(stage, listed);
  await createMessage(stage.site, stage.ops, { ...talk.welcome, audience: 'all' });
  for (const handle of fans.slice(1))
    await stage.site.database.write((tx) => markInboxRead(tx, stage.users[handle]));
}
