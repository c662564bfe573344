import { type Input, limits } from '@plaza/shared-api';
import { type ReactElement, type Ref, useState } from 'react';
import { api } from '../../lib/api';
import { useAction } from '../../lib/queries';
import { Composer } from '../../ui/Composer';

export type CommentTarget = Pick<Input<'createComment'>, 'targetType' | 'targetId'>;

interface CommentComposerProps {
  target: CommentTarget;
  parentId?: number;
  label: string;
  /** `hasMore` when the writer went on typing meanwhile. */
  onSent?(hasMore: boolean): void;
  ref?: Ref<HTMLTextAreaElement>;
}

export function CommentComposer({
  target,
  parentId,
  label,
  onSent,
  ref,
}: CommentComposerProps): ReactElement {
  const [content, setContent] = useState('');
  const sending = useAction(
    (sent: string) => api.createComment({ ...target, parentId, content: sent }).then(() => sent),
    (sent) => {
      const rest = content.startsWith(sent) ? content.slice(sent.length).trimStart() : content;
      setContent(rest);
      onSent?.(rest !== '');
    },
  );
  return (
    <Composer
      ref={ref}
      label={label}
      limit={limits.comment}
      value={content}
      onChange={setContent}
      error={sending.error?.errors.content}
      isBusy={sending.isPending}
      onSend={() => sending.mutate(content)}
    />
  );
}
