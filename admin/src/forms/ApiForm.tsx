import { Button, type ButtonProps } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { Form } from 'react-admin';
import { type FieldValues, useFormContext, useFormState } from 'react-hook-form';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import { apiErrorOf } from '../providers/failures';

function AfterSending({ onSent }: { onSent: () => void }): null {
  const { isSubmitSuccessful } = useFormState();
  const tell = useEffectEvent(onSent);
  useEffect(() => {
    if (isSubmitSuccessful) tell();
  }, [isSubmitSuccessful]);
  return null;
}

interface ApiFormProps<Values> {
  initial?: FieldValues;
  send: (values: Values) => Promise<unknown>;
  /** Runs once the form knows that it was sent, so leaving the page here asks no question. */
  onSent?: () => void;
  asksBeforeLeaving?: boolean;
  children: ReactNode;
}

/** A form that waits for the server. When that refuses, what was typed stays and the fields at fault are marked. */
export function ApiForm<Values = FieldValues>({
  initial = {},
  send,
  onSent,
  asksBeforeLeaving,
  children,
}: ApiFormProps<Values>): ReactElement {
  async function submit(values: FieldValues): Promise<object | undefined> {
    try {
      await send(values as Values);
      return undefined;
    } catch (error) {
      const refusal = apiErrorOf(error);
      if (!refusal) throw error;
      // Without an error of some kind, the form would count as sent.
      return { ...refusal.errors, root: { server: refusal.message } };
    }
  }
  return (
    <Form
      record={initial}
      onSubmit={submit}
      warnWhenUnsavedChanges={asksBeforeLeaving}
      disableInvalidFormNotification
      noValidate
    >
      {children}
      {onSent && <AfterSending onSent={onSent} />}
    </Form>
  );
}

export function SubmitButton({ label, disabled, ...props }: ButtonProps & { label: TextKey }): ReactElement {
  const t = useText();
  const { isSubmitting } = useFormState();
  const { control } = useFormContext();
  // An upload joins the form's values only when it ends, so sending before that would drop it.
  const isUploading = useIsMutating({ predicate: ({ meta }) => meta?.fills === control }) > 0;
  return (
    <Button type="submit" variant="contained" disabled={disabled || isSubmitting || isUploading} {...props}>
      {t(label)}
    </Button>
  );
}
