import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useClaimWords } from '../../i18n/makers';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { useDraftForm } from '../../lib/use-draft-form';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import type { Claim } from './ClaimStatus';

export interface Target {
  applicationId?: number;
  publisherId?: number;
}

/** Someone who is no publisher yet applies with it. A claimed publisher has its name already. */
export function ClaimForm({ target, claim }: { target: Target; claim: Claim | null }): ReactElement {
  const t = useWords(useDetailWords, useDevelopWords, useClaimWords);
  const isApplying = !useProfile()?.publisherId && target.applicationId !== undefined;
  const isWaiting = claim?.state === 'pending';
  const withdrawing = useAction((id: number) => api.withdrawClaim({ id }));
  const form = useDraftForm({
    name: `claim.${target.applicationId}.${target.publisherId}`,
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
            <Choices
              look="segments"
              label={t.type}
              options={[
                ['personal', t.personal],
                ['organization', t.organization],
              ]}
              {...form.bind('type')}
            />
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
