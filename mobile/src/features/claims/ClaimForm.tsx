import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useClaimWords } from '../../i18n/makers';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { useDraftForm } from '../../lib/use-draft-form';
import { Button } from '../../ui/Button';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import { PublisherTypeChoice } from '../publisher-application/PublisherTypeChoice';
import type { Claim } from './ClaimStatus';

export interface Target {
  applicationId?: number;
  publisherId?: number;
}

interface ClaimFormProps {
  target: Target;
  claim: Claim | null;
  /** The app that the claimant came from. What they type stays when they switch between it and its publisher. */
  appId: number | undefined;
}

/** Someone who is no publisher yet applies with it. A claimed publisher has its name already. */
export function ClaimForm({ target, claim, appId }: ClaimFormProps): ReactElement {
  const t = useClaimWords();
  const isApplying = !useProfile()?.publisherId && target.applicationId !== undefined;
  const isWaiting = claim?.state === 'pending';
  const withdrawing = useAction((id: number) => api.withdrawClaim({ id }));
  const form = useDraftForm({
    name: appId ? `claim.app.${appId}` : `claim.publisher.${target.publisherId}`,
    saved: {
      name: claim?.name ?? '',
      summary: claim?.summary ?? '',
      type: claim?.type ?? 'personal',
      note: claim?.note ?? '',
    },
    send: ({ values }, once) => api.submitClaim({ ...target, ...values }, once),
    onDone: () => window.scrollTo(0, 0),
  });
  return (
    <>
      <DraftForm
        form={form}
        action={isWaiting ? t.updateClaim : t.submitClaim}
        isReady={!isWaiting || form.hasChanges}
      >
        {isApplying && (
          <>
            <PublisherTypeChoice {...form.bind('type')} />
            <Field
              label={t.publisherName}
              hint={t.publisherNameHint}
              limit={limits.name}
              {...form.bind('name')}
            />
            <Field label={t.publisherSummary} rows={2} limit={limits.summary} {...form.bind('summary')} />
          </>
        )}
        <Field label={t.noteForModerator} isOptional rows={3} limit={limits.note} {...form.bind('note')} />
      </DraftForm>
      {isWaiting && (
        <Button
          look="quiet"
          onClick={() =>
            askFirst({ title: t.withdraw, action: t.withdraw, onConfirm: () => withdrawing.mutate(claim.id) })
          }
        >
          {t.withdraw}
        </Button>
      )}
    </>
  );
}
