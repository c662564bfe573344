import { Alert, Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useText } from '../i18n/use-text';
import type { Fields } from '../providers/changed-fields';
import { hasCode } from '../providers/failures';
import { Loaded } from '../ui/states';
import { ApiForm, SubmitButton } from './ApiForm';
import { FormCard, type FormCardProps } from './FormCard';
import { useDone } from './use-done';

interface EditFormProps extends Omit<FormCardProps, 'notice'> {
  queryKey: readonly unknown[];
  load: () => Promise<Fields>;
  save: (values: Fields, previous: Fields) => Promise<unknown>;
  /** Without it, the form stays open on the saved record. */
  onSaved?: () => void;
}

/** Edits a record that someone else may be editing too. */
export function EditForm({ queryKey, load, save, onSaved, ...card }: EditFormProps): ReactElement {
  const t = useText();
  const done = useDone();
  // Read afresh on opening and never in the background: a refresh would replace what is being typed.
  const query = useQuery({
    queryKey: ['editing', ...queryKey],
    queryFn: load,
    staleTime: 'static',
    gcTime: 0,
  });
  const [isStale, setIsStale] = useState(false);
  const overwrites = useRef(false);

  async function send(values: Fields, previous: Fields): Promise<void> {
    const version = overwrites.current ? undefined : values.version;
    overwrites.current = false;
    try {
      await save({ ...values, version }, previous);
    } catch (error) {
      if (hasCode(error, 'STALE_VERSION')) setIsStale(true);
      throw error;
    }
    done('done.saved');
  }

  async function loadLatest(): Promise<void> {
    if ((await query.refetch()).isSuccess) setIsStale(false);
  }

  const conflict: ReactNode = isStale && (
    <Alert severity="warning">
      {t('form.stale')}
      <Stack direction="row" spacing={1} sx={{ mt: 1 }}>
        {/* Not a submit button in the markup, or Enter in any field would press it. */}
        <SubmitButton
          label="form.saveAnyway"
          type="button"
          color="warning"
          size="small"
          onClick={({ currentTarget }) => {
            overwrites.current = true;
            currentTarget.form?.requestSubmit();
          }}
        />
        <Button color="inherit" size="small" onClick={loadLatest}>
          {t('form.loadLatest')}
        </Button>
      </Stack>
    </Alert>
  );

  return (
    <Loaded query={query}>
      {(record) => (
        <ApiForm
          key={query.dataUpdatedAt}
          initial={record}
          send={(values) => send(values, record)}
          onSent={onSaved ?? loadLatest}
          asksBeforeLeaving
        >
          <FormCard {...card} notice={conflict} />
        </ApiForm>
      )}
    </Loaded>
  );
}
