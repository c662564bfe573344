import { type Input, limits } from '@plaza/shared-api';
import type { ReactElement, Ref } from 'react';
import { api } from '../../lib/api';
import { useAction } from '../../lib/use-action';
import { useDraft } from '../../lib/use-draft';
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
  const draft = useDraft(`comment.${target.targetType}.${target.targetId}.${parentId ?? 0}`, '');
  const sending = useAction(async (content: string) => {
    await draft.submit(content, (once) => api.createComment({ ...target, parentId, content }, once));
    const typed = draft.get();
    draft.set(typed.startsWith(content) ? typed.slice(content.length).trimStart() : typed);
    return draft.get() !== '';
  }, onSent);
  return (
    <Composer
      ref={ref}
      label={label}
      limit={limits.comment}
      value={draft.value}
      onChange={draft.set}
      error={sending.error?.errors.content}
      isBusy={sending.isPending}
      onSend={() => sending.mutate(draft.value)}
    />
  );
}
