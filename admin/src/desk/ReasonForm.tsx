import { Button, Stack } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import { FormShell, SubmitButton } from '../forms/FormShell';
import { useText } from '../i18n/use-text';
import type { DecisionDetails, Verdict } from './desk-kind';
import { Key } from './Key';
import { ReasonInput } from './ReasonInput';
import { isDeliberate, useShortcuts } from './use-shortcuts';

interface ReasonFormProps {
  itemId: number;
  verdict: Verdict;
  /** It cannot be sent just now. The form stays, so that what was typed is not lost. */
  isBlocked: boolean;
  send: (details: DecisionDetails) => Promise<void>;
  onCancel: () => void;
}

export function ReasonForm({ itemId, verdict, isBlocked, send, onCancel }: ReasonFormProps): ReactElement {
  const t = useText();
  useShortcuts({ escape: onCancel }, { isExclusive: true });

  function cancelFromField({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Escape' && isDeliberate(nativeEvent)) onCancel();
  }

  return (
    <FormShell<DecisionDetails> record={verdict.initial} draftName={`${verdict.label} ${itemId}`} send={send}>
      <Stack onKeyDown={cancelFromField}>
        {verdict.presets && <ReasonInput presets={verdict.presets} />}
        {verdict.extraInputs}
        <Stack direction="row" spacing={1}>
          <SubmitButton
            label={verdict.label}
            color={verdict.presets ? 'error' : 'primary'}
            disabled={isBlocked}
            endIcon={<Key name="↵" />}
          />
          <Button color="inherit" onClick={onCancel}>
            {t('action.cancel')}
            <Key name="Esc" />
          </Button>
        </Stack>
      </Stack>
    </FormShell>
  );
}
