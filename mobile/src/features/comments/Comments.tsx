import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useLinkedCall, useLinkedId } from '../../lib/linked';
import { useCall, useList } from '../../lib/queries';
import { useActiveUser, useProfile } from '../../lib/session';
import { useSignInLink } from '../../lib/sign-in';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { LinkedList } from '../../ui/LinkedList';
import { LinkedSection } from '../../ui/LinkedSection';
import layout from '../../ui/layout.module.css';
import { ModerationNote } from '../../ui/ModerationNote';
import { Empty } from '../../ui/States';
import { CommentComposer, type CommentTarget } from './CommentComposer';
import { CommentBody, Thread } from './Thread';

interface CommentsProps {
  target: CommentTarget;
  /** At the foot of a page, the invitation to write is all that an empty list needs. */
  isFoot?: boolean;
  waitsForTap?: boolean;
}

export function Comments({ target, isFoot, waitsForTap }: CommentsProps): ReactElement {
  const t = useDetailWords();
  const signInLink = useSignInLink();
  const hidden = useCall('listMyHiddenComments', useActiveUser() !== null && target).data?.data;
  const linked = useLinkedCall(
    'getComment',
    useLinkedId('comment'),
    ({ targetType, targetId }) => targetType === target.targetType && targetId === target.targetId,
  );
  const parentId = linked.item?.parentId ?? undefined;
  const parent = useLinkedCall('getComment', parentId);
  // A reply whose thread cannot be read stands by itself.
  const reply = parentId && !parent.isGone ? linked.item : undefined;
  return (
    <>
      {useProfile() ? (
        <CommentComposer target={target} label={t.writeComment} />
      ) : (
        <LinkButton rel="nofollow" {...signInLink}>
          {t.signInToComment}
        </LinkButton>
      )}
      {hidden?.map((comment) => (
        <article key={comment.id} className={classes(layout.panel, layout.entry)}>
          <ModerationNote item={comment} />
          <CommentBody comment={comment} />
        </article>
      ))}
      <LinkedList
        linked={reply ? parent : linked}
        isMarked={!reply}
        gone={t.commentGone}
        waitsForTap={waitsForTap}
        list={useList('listComments', target)}
        empty={!isFoot && <Empty isCompact icon={MessageCircle} title={t.noComments} />}
      >
        {(comment) => (
          <Thread
            target={target}
            comment={comment}
            linkedReply={comment.id === parentId ? reply : undefined}
          />
        )}
      </LinkedList>
    </>
  );
}

/** The foot of an app or a post. */
export function CommentSection({ count, ...comments }: CommentsProps & { count: number }): ReactElement {
  const t = useCommonWords();
  return (
    <LinkedSection tab="comments" item="comment" title={count > 0 ? `${t.comments} ${count}` : t.comments}>
      <Comments {...comments} isFoot />
    </LinkedSection>
  );
}
