import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { type ListControllerResult, useListContext } from 'react-admin';
import { useText } from '../i18n/use-text';

const useSearchedFor = (): string | undefined => useListContext().meta?.searchedFor;

/** The filters that match the rows on screen, for a call that corrects nothing. */
export function useShownFilter(): ListControllerResult['filterValues'] {
  const { insistedOn: _, ...filter } = useListContext().filterValues;
  const searchedFor = useSearchedFor();
  return searchedFor ? { ...filter, keyword: searchedFor } : filter;
}

/** Says when the server searched for other words, and offers to insist. */
export function SearchedInstead(): ReactNode {
  const t = useText();
  const { filterValues, setFilters } = useListContext();
  const searchedFor = useSearchedFor();
  if (!searchedFor) return null;
  const insist = (
    <Button
      color="inherit"
      size="small"
      onClick={() => setFilters({ ...filterValues, insistedOn: filterValues.keyword })}
    >
      {t('list.insist', { keyword: filterValues.keyword })}
    </Button>
  );
  return (
    <Alert severity="info" role="status" square action={insist}>
      {t('list.searchedInstead', { keyword: searchedFor })}
    </Alert>
  );
}
