import MergeIcon from '@mui/icons-material/MergeOutlined';
import { Chip, Stack } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { ActionButton } from '../../forms/ActionButton';
import { RecordInput } from '../../forms/RecordInput';
import { useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { useRecord } from '../../providers/records';
import { Muted } from '../../ui/text';
import { MergePreview, mergeKey } from './MergePreview';
import { useAppHealth } from './queries';

/** Duplicates often share their title. */
const numbered = (app: { title: string; applicationId: number }): string =>
  `${app.title} #${app.applicationId}`;

function Suggestions({ id }: { id: number }): ReactNode {
  const t = useText();
  const { setValue } = useFormContext();
  const intoId = useWatch({ name: 'intoId' });
  const duplicates = useAppHealth([id]).data?.[0]?.duplicates ?? [];
  if (intoId || duplicates.length === 0) return null;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, mb: 2 }}>
      <Muted>{t('field.duplicates')}</Muted>
      {duplicates.map((app) => (
        <Chip
          key={app.applicationId}
          label={numbered(app)}
          onClick={() => setValue('intoId', app.applicationId, { shouldDirty: true, shouldValidate: true })}
        />
      ))}
    </Stack>
  );
}

/** Merges the surrounding app into another. On its own page, it then opens the app that stays. */
export function MergeAction({ isInRow = false }: { isInRow?: boolean }): ReactElement {
  const queryClient = useQueryClient();
  const { id } = useRecord<'applications'>();
  async function merge({ intoId }: { intoId: number }): Promise<void> {
    const queryKey = mergeKey(id, intoId);
    const seen = queryClient.getQueryData<Output<'previewAppMerge'>>(queryKey);
    try {
      await api.mergeApp({
        applicationId: id,
        intoId,
        version: seen?.merged.version,
        intoVersion: seen?.into.version,
      });
    } catch (error) {
      // A colleague may have changed either app.
      void queryClient.invalidateQueries({ queryKey });
      throw error;
    }
  }
  return (
    <ActionButton<{ intoId: number }>
      access="mergeApp"
      label="action.merge"
      explanation="merge.help"
      run={merge}
      doneText="done.merged"
      {...(isInRow ? { icon: MergeIcon } : { leaveTo: ({ intoId }) => `/applications/${intoId}` })}
    >
      <RecordInput source="intoId" from="applications" except={id} optionText={numbered} isRequired />
      <Suggestions id={id} />
      <MergePreview id={id} />
    </ActionButton>
  );
}

/** A row has little room, so it offers a merge only in the list of likely duplicates. */
export function RowMergeAction(): ReactNode {
  return useListContext().filterValues.health === 'duplicate' && <MergeAction isInRow />;
}
