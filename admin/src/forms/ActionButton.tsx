import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { CanAccess, useGetRecordRepresentation, useRecordContext, useResourceContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import type { Action } from '../providers/access';
import { useAfterWrite, useRefreshAfterWrite } from '../providers/use-after-write';
import { DialogButton, type DialogButtonProps, Modal } from '../ui/Modal';
import { FormShell, SubmitButton } from './FormShell';

interface ActionButtonProps<Values> extends DialogButtonProps {
  /** Shows the button only to the roles that may do this. */
  access: Action;
  /** The name of what it acts on, if not the surrounding record's. */
  subject?: string;
  /** What will happen. */
  explanation?: TextKey;
  /** If not the same as the button that opens it. */
  submitLabel?: TextKey;
  initial?: Partial<Values>;
  run: (values: Values) => Promise<unknown>;
  /** Without it, `run` does its own reporting and refreshing. */
  doneText?: TextKey;
  /** Where to go, when the action ends the record whose page this is. */
  leaveTo?: (values: Values) => string;
  /** Inputs, for an action that needs more than a yes. */
  children?: ReactNode;
}

/** An action that asks first. */
export function ActionButton<Values>({
  access,
  subject,
  explanation,
  submitLabel,
  initial,
  run,
  doneText,
  leaveTo,
  children,
  ...button
}: ActionButtonProps<Values>): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const afterWrite = useAfterWrite();
  const nameOf = useGetRecordRepresentation(useResourceContext());
  const record = useRecordContext();
  const refresh = useRefreshAfterWrite();
  const isInDoubt = useRef(false);

  function giveUp(close: () => void): void {
    close();
    // A failed try may have lost only its reply, or met a colleague's change.
    if (isInDoubt.current) refresh();
    isInDoubt.current = false;
  }

  return (
    <CanAccess action={access}>
      <DialogButton {...button}>
        {(close) => (
          <Modal
            title={`${t(button.label)} · ${subject ?? nameOf(record)}`}
            onClose={() => giveUp(close)}
            holdsInput={Boolean(children)}
          >
            <FormShell<Values>
              record={initial}
              // Without a record, a draft could come back on another selection.
              draftName={record?.id !== undefined && `${button.label} ${record.id}`}
              send={async (values) => {
                isInDoubt.current = true;
                await run(values);
                isInDoubt.current = false;
                close();
                if (doneText) afterWrite(doneText, { isRecordGone: Boolean(leaveTo) });
                if (leaveTo) void navigate(leaveTo(values), { replace: true });
              }}
            >
              <DialogContent sx={{ pt: 1, pb: 0 }}>
                {explanation && (
                  <Typography color="textSecondary" sx={{ mb: 1.5 }}>
                    {t(explanation)}
                  </Typography>
                )}
                {children}
              </DialogContent>
              <DialogActions sx={{ px: 3, pb: 2 }}>
                <Button onClick={() => giveUp(close)}>{t('action.cancel')}</Button>
                <SubmitButton
                  label={submitLabel ?? button.label}
                  color={button.isDangerous ? 'error' : 'primary'}
                />
              </DialogActions>
            </FormShell>
          </Modal>
        )}
      </DialogButton>
    </CanAccess>
  );
}
