import RemoveIcon from '@mui/icons-material/CloseOutlined';
import { Box } from '@mui/material';
import { limits } from '@plaza/shared-api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useInput, ValidationError } from 'react-admin';
import { FormSection } from '../../forms/FormSection';
import { useText } from '../../i18n/use-text';
import { SortableList } from '../../lists/SortableList';
import { type Move, withMove } from '../../lists/sortable';
import { dataProvider } from '../../providers/data-provider';
import { IconAction } from '../../ui/IconAction';
import { Loaded } from '../../ui/states';
import { Tag } from '../../ui/Tag';
import { Muted } from '../../ui/text';
import { type App, AppRow } from './AppRow';
import { AppSearch } from './AppSearch';

const max = limits.collectionSize;

/** A collection's apps, in order. */
export function CollectionAppsInput(): ReactElement {
  const t = useText();
  const { field, fieldState } = useInput({ source: 'applicationIds' });
  const ids: number[] = field.value || [];
  const error = fieldState.error?.message;
  const [lastMove, setLastMove] = useState('');
  const query = useQuery({
    // Sorted, so that a move asks for nothing.
    queryKey: ['applications', 'collected', ids.toSorted()],
    queryFn: async () => (await dataProvider.getMany<App>('applications', { ids })).data,
    placeholderData: keepPreviousData,
  });
  const appWith = (id: Move['id']): App | undefined => query.data?.find((app) => app.id === id);
  const nameOf = (id: Move['id']): string => appWith(id)?.title ?? `#${id}`;

  function onMove(move: Move): void {
    const moved = withMove(ids, move);
    field.onChange(moved);
    setLastMove(t('collection.moved', { name: nameOf(move.id), place: moved.indexOf(Number(move.id)) + 1 }));
  }

  const rows = ids.map((id) => {
    const app = appWith(id);
    const unknown = query.isPlaceholderData ? (
      <Muted>{t('shell.loading')}</Muted>
    ) : (
      <Tag tone="error">{t('collection.deletedApp', { id })}</Tag>
    );
    const remove = (): void => field.onChange(ids.filter((other) => other !== id));
    return {
      id,
      name: nameOf(id),
      content: app ? <AppRow app={app} /> : unknown,
      action: <IconAction label="action.remove" icon={RemoveIcon} onClick={remove} />,
    };
  });
  const count = t(ids.length < max ? 'collection.count' : 'collection.full', { count: ids.length, max });

  return (
    <FormSection title="field.applicationIds" help="collection.appsHelp">
      <AppSearch
        canPick={({ id }) => ids.length < max && !ids.includes(id)}
        onPick={({ id }) => field.onChange([...ids, id])}
        helperText={error ? <ValidationError error={error} /> : count}
        isMarked={Boolean(error)}
      />
      {ids.length === 0 ? (
        <Box sx={{ py: 3, textAlign: 'center' }}>
          <Muted>{t('collection.noApps')}</Muted>
        </Box>
      ) : (
        <Loaded query={query}>{() => <SortableList rows={rows} onMove={onMove} />}</Loaded>
      )}
      <div aria-live="polite">
        <Muted>{lastMove}</Muted>
      </div>
    </FormSection>
  );
}
