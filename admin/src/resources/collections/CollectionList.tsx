import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../../i18n/use-text';
import { flagFilter, searchFilter, visibilityFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { DeleteAction, VisibilityAction } from '../../lists/row-actions';
import { NameField } from '../../ui/NameField';
import { StatusTag } from '../../ui/Tag';

const filters = [
  searchFilter(),
  visibilityFilter,
  flagFilter('isOnHome', 'field.isOnHome', 'audit.yes', 'audit.no'),
];

export function CollectionList(): ReactElement {
  const t = useText();
  const columns: Column<'collections'>[] = [
    { label: 'title', sort: 'title', cell: ({ summary }) => <NameField detail={summary} /> },
    { label: 'appCount', isNumeric: true, cell: ({ applicationIds }) => applicationIds.length },
    { label: 'status', cell: ({ isActive }) => <StatusTag status={isActive ? 'visible' : 'hidden'} /> },
    {
      label: 'isOnHome',
      cell: ({ isOnHome }) => t(isOnHome ? 'audit.yes' : 'audit.no'),
    },
  ];
  return (
    <ResourceList
      resource="collections"
      filters={filters}
      columns={columns}
      sort={{ field: 'displayOrder', order: 'ASC' }}
      createLabel="collection.create"
      actions={
        <Button variant="outlined" component={Link} to="/shelves">
          {t('shelf.arrange')}
        </Button>
      }
      rowActions={() => (
        <>
          <VisibilityAction />
          <DeleteAction explanation="collection.deleteHelp" />
        </>
      )}
    />
  );
}
