import { Autocomplete, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useDebouncedEvent } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { dataProvider } from '../../providers/data-provider';
import { messageOf } from '../../providers/failures';
import { type App, AppRow } from './AppRow';

interface AppSearchProps {
  canPick: (app: App) => boolean;
  onPick: (app: App) => void;
  helperText: ReactNode;
  isMarked: boolean;
}

/** Hands over each app that is picked, and is then ready for the next. */
export function AppSearch({ canPick, onPick, helperText, isMarked }: AppSearchProps): ReactElement {
  const t = useText();
  const [text, setText] = useState('');
  const [keyword, setKeyword] = useState('');
  const search = useDebouncedEvent(setKeyword, 250);
  const { data, error, isPending } = useQuery({
    queryKey: ['applications', 'search', keyword],
    // With no sort, the best matches come first.
    queryFn: async ({ signal }) =>
      (await dataProvider.getList<App>('applications', { filter: { keyword }, signal })).data,
  });
  // Enter must not pick a result of the text before.
  const isCurrent = keyword === text && !isPending;

  function enter(entered: string): void {
    setText(entered);
    search(entered);
  }
  return (
    <Autocomplete<App>
      value={null}
      inputValue={text}
      onInputChange={(_, entered, reason) => enter(reason === 'input' ? entered : '')}
      options={(isCurrent && data) || []}
      filterOptions={(options) => options}
      getOptionLabel={({ title }) => title}
      getOptionDisabled={(app) => !canPick(app)}
      onChange={(_, app) => app && onPick(app)}
      // Enter after half a name would send the form.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      autoHighlight
      forcePopupIcon={false}
      loading={!isCurrent}
      loadingText={t('shell.loading')}
      noOptionsText={error ? messageOf(error) : t('list.noOptions')}
      renderOption={({ key: _, ...props }, app) => (
        <li key={app.id} {...props}>
          <AppRow app={app} />
        </li>
      )}
      renderInput={(props) => (
        <TextField {...props} label={t('collection.addApp')} helperText={helperText} error={isMarked} />
      )}
    />
  );
}
