import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { quietApi } from '../../lib/api';
import { useEditForm, type Versioned } from '../../lib/use-edit-form';
import { EditForm } from '../../ui/EditForm';
import { Field } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { squeezeBlankLines } from '../../ui/Prose';
import { Sheet } from '../../ui/Sheet';
import { Stars } from '../../ui/Stars';
import type { Rating } from './rated';

interface ReplySheetProps {
  rating: Rating;
  heldReply: string | undefined;
  onClose(): void;
}

export function ReplySheet({ rating, heldReply, onClose }: ReplySheetProps): ReactElement {
  const t = useWords(useCommonWords, useDetailWords);
  const { id } = rating;
  // The review is among the values, though nobody types it here, so that a change to it is noticed.
  const versioned = (read: Rating): Versioned<{ reply: string; stars: number; comment: string | null }> => ({
    version: read.version,
    values: { reply: heldReply ?? read.reply ?? '', stars: read.rating, comment: read.comment },
  });
  const form = useEditForm({
    name: `reviewReply.${id}`,
    known: versioned(rating),
    reread: () => quietApi.getRating({ id }).then(versioned),
    send: ({ values: { reply }, version }) => quietApi.replyToRating({ id, reply, version }),
    onDone: onClose,
  });
  const comment = rating.comment && squeezeBlankLines(rating.comment);
  return (
    <Sheet title={t.publisherReply} onClose={onClose}>
      {comment && !form.newer.includes('comment') && <p className={layout.quote}>{comment}</p>}
      <EditForm
        form={form}
        action={t.save}
        staleTitle={t.reviewChanged}
        latest={{
          reply: [t.publisherReply, form.saved.reply],
          stars: [t.rating, <Stars key="stars" value={rating.rating} />],
          comment: [t.review, comment],
        }}
      >
        <Field
          label={t.reply}
          rows={4}
          limit={limits.comment}
          hint={form.saved.reply ? t.replyHint : undefined}
          {...form.bind('reply')}
        />
      </EditForm>
    </Sheet>
  );
}
