import { commentPath, type ParsedInput } from '@plaza/shared-api';
import { notify } from '../../accounts/system-messages/notify';
import { findPublicTarget, pageKinds } from '../../catalogue/page-queries';
import type { Caller, UserCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { forbidden, found, notFound } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../../services/audit/audit';
import { announceNews } from '../news/news';
import { type Comment, deleteComments, findComment, insertComment, toPublicComment } from './queries';

const isShown = ({ moderation, isDeleted, replyCount }: Comment): boolean =>
  (moderation === 'visible' && !isDeleted) || replyCount > 0;

/** Tells the page's publisher, and whoever wrote the comment that it answers. */
export async function announceComment(
  tx: Writer,
  comment: Comment,
  answeredId = comment.parentId,
): Promise<void> {
  if (comment.moderation !== 'visible') return;
  await announceNews(tx, (await findPublicTarget(tx, comment))?.publisherId ?? null);
  const userId = answeredId && (await findComment(tx, answeredId))?.userId;
  if (!userId || userId === comment.userId) return;
  const page = found(await pageKinds[comment.targetType].find(tx, comment.targetId));
  await notify(tx, [userId], {
    title: both('有人回复了你的评论', 'Someone replied to your comment'),
    content: both('打开原页面即可查看回复。', 'Open the page to read the reply.'),
    quote: { text: found(page.title), userId: page.authorId },
    link: commentPath(comment),
  });
}

export async function readPublicComment(db: Reader, id: number): Promise<Comment> {
  const comment = found(await findComment(db, id));
  if (!isShown(comment) || !(await findPublicTarget(db, comment))) throw notFound();
  return toPublicComment(comment);
}

export function createComment(
  site: Site,
  { userId }: UserCaller,
  input: ParsedInput<'createComment'>,
): Promise<Comment> {
  const { targetType, targetId, content } = input;
  return site.database.write(async (tx) => {
    found(await findPublicTarget(tx, input));
    const answered = input.parentId ? found(await findComment(tx, input.parentId)) : undefined;
    if (
      answered &&
      !(isShown(answered) && answered.targetType === targetType && answered.targetId === targetId)
    )
      throw notFound();

    const id = await insertComment(tx, input, {
      userId,
      content,
      parentId: answered ? (answered.parentId ?? answered.id) : null,
    });
    await site.moderation.screenItem(
      tx,
      { targetType: 'comment', targetId: id, authorId: userId },
      { content },
    );
    const comment = found(await findComment(tx, id));
    await announceComment(tx, comment, answered?.id);
    return comment;
  });
}

export function deleteComment(site: Site, caller: Caller, id: number): Promise<Comment> {
  return site.database.write(async (tx) => {
    const comment = found(await findComment(tx, id));
    if (comment.isDeleted) throw notFound();
    if (caller.kind === 'user' && comment.userId !== caller.userId)
      throw comment.moderation === 'visible' ? forbidden() : notFound();
    await deleteComments(tx, 'id', id);
    if (caller.kind === 'staff')
      await audit(tx, caller, { action: 'comment.delete', targetId: id, before: { userId: comment.userId } });
    return comment;
  });
}
