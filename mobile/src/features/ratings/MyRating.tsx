import { limits } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useCall } from '../../lib/queries';
import { useActiveUser } from '../../lib/session';
import { useAsUser } from '../../lib/sign-in';
import { useAction } from '../../lib/use-action';
import { useDraftForm } from '../../lib/use-draft-form';
import { Button } from '../../ui/Button';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { ModerationNote } from '../../ui/ModerationNote';
import { Sheet } from '../../ui/Sheet';
import { StarInput } from '../../ui/Stars';
import text from '../../ui/text.module.css';
import { type Rated, ratingCalls } from './rated';

interface RateSheetProps {
  rated: Rated;
  /** The stars that were tapped, and the text that the server has. */
  saved: { rating: number; comment: string };
  onStars(stars: number): void;
  onClose(): void;
}

function RateSheet({ rated: { kind, id }, saved, onStars, onClose }: RateSheetProps): ReactElement {
  const t = useDetailWords();
  const form = useDraftForm({
    name: `${kind === 'app' ? 'appReview' : 'review'}.${id}`,
    saved,
    send: ({ values }, once) => api[ratingCalls[kind].rate]({ id, ...values }, once),
    onDone: onClose,
  });
  return (
    <Sheet title={t.myRating} onClose={onClose}>
      <DraftForm form={form} action={t.saveRating}>
        <StarInput label={t.rating} value={saved.rating} onChange={onStars} />
        <Field label={t.review} isOptional rows={4} limit={limits.comment} {...form.bind('comment')} />
      </DraftForm>
    </Sheet>
  );
}

export function MyRating({ rated }: { rated: Rated }): ReactElement {
  const { kind, id } = rated;
  const t = useWords(useCommonWords, useDetailWords);
  const { data: mine, isLoading } = useCall(ratingCalls[kind].getMine, useActiveUser() !== null && { id });
  const [stars, setStars] = useState<number>();
  const rate = useAsUser('rate', setStars);
  const removing = useAction(() => api[ratingCalls[kind].deleteMine]({ id }));
  const title = mine ? t.myRating : kind === 'app' ? t.rateApp : t.rate;
  return (
    <div className={layout.card}>
      <div className={layout.spread}>
        <p className={text.strong}>{title}</p>
        {mine && (
          <div>
            <Button look="plain" onClick={() => setStars(mine.rating)}>
              {t.edit}
            </Button>
            <Button
              look="quiet"
              onClick={() =>
                askFirst({ title: t.removeRating, action: t.remove, onConfirm: removing.mutate })
              }
            >
              {t.remove}
            </Button>
          </div>
        )}
      </div>
      <StarInput label={title} value={mine?.rating ?? 0} onChange={rate} />
      {mine && <ModerationNote item={mine} />}
      {stars && !isLoading && (
        <RateSheet
          rated={rated}
          onStars={setStars}
          saved={{ rating: stars, comment: mine?.comment ?? '' }}
          onClose={() => setStars(undefined)}
        />
      )}
    </div>
  );
}
