import SearchOffIcon from '@mui/icons-material/SearchOffOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import { EmptyState, Failure, Loading } from '../ui/states';

interface ListStateProps {
  /** What to say, and to do, when there is nothing at all. */
  empty: TextKey;
  children: ReactNode;
}

/** The rows of the surrounding list, or the reason why there are none. */
export function ListState({ empty, children }: ListStateProps): ReactNode {
  const t = useText();
  const { data, error, refetch, filterValues, setFilters } = useListContext();
  if (!data) return error ? <Failure error={error} retry={refetch} /> : <Loading />;
  if (data.length > 0) return children;
  if (Object.keys(filterValues).length === 0) return <EmptyState text={t(empty)} />;
  return (
    <EmptyState icon={SearchOffIcon} text={t('list.noMatch')}>
      <Button variant="outlined" onClick={() => setFilters({})}>
        {t('list.clear')}
      </Button>
    </EmptyState>
  );
}
