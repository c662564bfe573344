import type { Row } from '@plaza/shared-api';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useList } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { useAsUser } from '../../lib/sign-in';
import { useAction } from '../../lib/use-action';
import { Button } from '../../ui/Button';
import { Byline } from '../../ui/Byline';
import { LinkedList } from '../../ui/LinkedList';
import layout from '../../ui/layout.module.css';
import { Prose } from '../../ui/Prose';
import { ReportButton } from '../reports/Report';
import { CommentComposer, type CommentTarget } from './CommentComposer';
import styles from './Comments.module.css';

type Comment = Row<'listComments'>;

export function CommentBody({ comment, children }: { comment: Comment; children?: ReactNode }): ReactElement {
  const t = useWords(useCommonWords, useDetailWords);
  const isMine = useProfile()?.id === comment.user?.id;
  const deleting = useAction(() => api.deleteComment({ id: comment.id }));
  const askToDelete = (): void =>
    askFirst({ title: t.deleteComment, action: t.delete, onConfirm: deleting.mutate });
  return (
    <>
      {comment.user && (
        <Byline user={comment.user} at={comment.createdAt}>
          {!isMine && <ReportButton targetType="comment" targetId={comment.id} />}
        </Byline>
      )}
      <Prose isMuted={!comment.user}>{comment.user ? comment.content : t.deletedComment}</Prose>
      <div className={styles.actions}>
        {children}
        {comment.user && isMine && (
          <Button look="quiet" onClick={askToDelete}>
            {t.delete}
          </Button>
        )}
      </div>
    </>
  );
}

const takeFocus = (input: HTMLTextAreaElement | null): void => input?.focus();

interface ThreadProps {
  target: CommentTarget;
  comment: Comment;
  /** Opens the thread on this reply. */
  linkedReply?: Comment;
}

export function Thread({ target, comment, linkedReply }: ThreadProps): ReactElement {
  const t = useDetailWords();
  const [isOpen = linkedReply !== undefined, setIsOpen] = useState<boolean>();
  const [answeredId, setAnsweredId] = useState<number>();
  const replies = useList('listComments', isOpen && { ...target, parentId: comment.id });
  const answered = [comment, ...replies.rows, linkedReply].find((each) => each?.id === answeredId);
  const answer = useAsUser(`reply.${comment.id}`, (id) => {
    setAnsweredId(id);
    if (id !== comment.id) setIsOpen(true);
  });

  const replyButton = (to: Comment): ReactNode =>
    to.user && (
      <Button look="quiet" onClick={() => answer(to.id)}>
        {t.reply}
      </Button>
    );
  const showReply = (hasMore: boolean): void => {
    if (!hasMore) setAnsweredId(undefined);
    setIsOpen(true);
  };
  return (
    <article className={layout.entry}>
      <CommentBody comment={comment}>
        {comment.replyCount > 0 && (
          <Button look="plain" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            {t.replyCount(comment.replyCount)}
          </Button>
        )}
        {replyButton(comment)}
      </CommentBody>
      {isOpen && (
        <LinkedList
          list={replies}
          linked={{ item: linkedReply }}
          gone={t.commentGone}
          empty={null}
          className={styles.replies}
        >
          {(reply) => (
            <article className={styles.reply}>
              <CommentBody comment={reply}>{replyButton(reply)}</CommentBody>
            </article>
          )}
        </LinkedList>
      )}
      {answered && (
        <CommentComposer
          key={answered.id}
          ref={takeFocus}
          target={target}
          parentId={answered.id}
          label={t.replyTo(answered.user?.nickname ?? '')}
          onSent={showReply}
        />
      )}
    </article>
  );
}
