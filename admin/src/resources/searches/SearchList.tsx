import type { ReactElement } from 'react';
import { SelectInput } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { flagFilter, searchFilter, showsEmptyChoice } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { Tag } from '../../ui/Tag';
import { periods, USUAL_PERIOD } from './periods';

const columns: Column<'searches'>[] = [
  { label: 'keyword', sort: 'keyword', cell: ({ keyword }) => <strong>{keyword}</strong> },
  { label: 'count', sort: 'count', isNumeric: true, cell: ({ count }) => count },
  {
    label: 'missCount',
    isNumeric: true,
    cell: ({ missCount }) => (missCount > 0 ? <Tag tone="warning">{missCount}</Tag> : 0),
  },
];

export function SearchList(): ReactElement {
  const t = useText();
  const choices = periods
    .filter((days) => days !== USUAL_PERIOD)
    .map((days) => ({ id: days, name: t('dashboard.days', { days }) }));
  const filters = [
    searchFilter(),
    <SelectInput
      key="days"
      source="days"
      label="field.period"
      choices={choices}
      translateChoice={false}
      emptyText="search.usualPeriod"
      slotProps={showsEmptyChoice}
      helperText={false}
      alwaysOn
    />,
    flagFilter('foundNothing', 'field.result', 'dashboard.missedSearches', 'search.found'),
  ];
  return (
    <ResourceList
      resource="searches"
      filters={filters}
      columns={columns}
      sort={{ field: 'count', order: 'DESC' }}
      subtitle={t('search.help')}
    />
  );
}
