import { Box } from '@mui/material';
import { type Chore, chores } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { RadioButtonGroupInput, useListContext } from 'react-admin';
import { ActionButton } from '../../forms/ActionButton';
import { useLanguage, useText } from '../../i18n/use-text';
import { useShownFilter } from '../../lists/SearchedInstead';
import { SelectedNames } from '../../lists/selection';
import { api } from '../../providers/api';
import { Muted } from '../../ui/text';

/** Starts a job for these apps or, without `ids`, for every one that the surrounding list's filters match. */
export function UpkeepAction({ ids }: { ids?: number[] }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const { total = 0, onUnselectItems } = useListContext();
  // A link to one app filters the list by its id.
  const { ids: linkedIds, ...filter } = useShownFilter();
  const scope = ids ? { ids } : { filter, ids: linkedIds && String(linkedIds).split(',').map(Number) };
  return (
    <ActionButton<{ chore: Chore }>
      access="startUpkeepJob"
      label="upkeep.open"
      submitLabel="upkeep.start"
      subject={
        ids
          ? t('list.selected', { count: ids.length })
          : t('upkeep.listed', { count: total.toLocaleString(language) })
      }
      initial={{ chore: filter.health === 'brokenLink' ? 'links' : 'fill' }}
      run={async ({ chore }) => {
        await api.startUpkeepJob({ chore, ...scope });
        onUnselectItems();
      }}
      doneText="upkeep.started"
    >
      {ids && <SelectedNames />}
      <RadioButtonGroupInput
        source="chore"
        label="field.chore"
        row={false}
        helperText={false}
        choices={chores.map((id) => ({ id }))}
        optionText={({ id }: { id: Chore }) => (
          <Box sx={{ py: 0.75 }}>
            {t(`chore.${id}`)}
            <Muted>{t(`choreHelp.${id}`)}</Muted>
          </Box>
        )}
      />
    </ActionButton>
  );
}
