import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { searchFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { DeleteAction } from '../../lists/row-actions';
import { NameField } from '../../ui/NameField';
import { Tag } from '../../ui/Tag';
import { Time } from '../../ui/text';

const filters = [searchFilter()];

const columns: Column<'synonyms'>[] = [
  { label: 'term', sort: 'term', cell: () => <NameField /> },
  {
    label: 'meanings',
    cell: ({ meanings }) => (
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
        {meanings.map((meaning) => (
          <Tag key={meaning}>{meaning}</Tag>
        ))}
      </Stack>
    ),
  },
  { label: 'createdAt', sort: 'createdAt', cell: ({ createdAt }) => <Time value={createdAt} /> },
];

export function SynonymList(): ReactElement {
  const t = useText();
  return (
    <ResourceList
      resource="synonyms"
      filters={filters}
      columns={columns}
      sort={{ field: 'createdAt', order: 'DESC' }}
      subtitle={t('synonym.help')}
      createLabel="synonym.create"
      rowActions={() => <DeleteAction />}
    />
  );
}
