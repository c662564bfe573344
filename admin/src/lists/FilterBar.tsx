import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { FilterForm } from 'react-admin';

const style = {
  p: 1.5,
  gap: '12px 8px',
  minHeight: 0,
  alignItems: 'flex-start',
  flex: 'none',
  borderBottom: 1,
  borderColor: 'divider',
  '& .filter-field': {
    flex: '1 1 130px',
    maxWidth: 296,

    minWidth: 0,
    '& > :first-of-type': { flex: 1 },
  },
  // So many make two even rows, and not one with a straggler.
  '&:has(.filter-field:nth-of-type(9)) .filter-field': { flexBasis: '18%' },
  '& .filter-field[data-source=keyword]': { flexGrow: 2 },
  '& .filter-field:is([data-source=since], [data-source=until])': { flexBasis: 200 },
  '& div.filter-field :is(.MuiFormControl-root, .MuiAutocomplete-root)': { m: 0, minWidth: 0 },
  // react-admin hides it, but here it says which moment a date means, or why it means none.
  '& div.filter-field .MuiFormHelperText-root': { display: 'block' },
  '& .RaFilterFormInput-spacer, & .RaFilterForm-clearFix': { display: 'none' },
};

export function FilterBar({ filters }: { filters: ReactElement[] }): ReactElement {
  return (
    <Box sx={{ '& > form': style }}>
      <FilterForm filters={filters} />
    </Box>
  );
}
