import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { filterWithDefault, flagFilter, searchFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { Tag } from '../../ui/Tag';
import { periods, USUAL_PERIOD } from './periods';
import { SynonymAction } from './SynonymAction';

const columns: Column<'searches'>[] = [
  { label: 'keyword', sort: 'keyword', cell: ({ keyword }) => <strong>{keyword}</strong> },
  { label: 'count', sort: 'count', isNumeric: true },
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
    filterWithDefault('days', 'field.period', 'search.usualPeriod', choices),
    flagFilter('foundNothing', 'field.result', 'dashboard.missedSearches', 'search.found'),
  ];
  return (
    <ResourceList
      resource="searches"
      filters={filters}
      columns={columns}
      sort={{ field: 'count', order: 'DESC' }}
      subtitle={t('search.help')}
      rowActions={() => <SynonymAction />}
    />
  );
}
