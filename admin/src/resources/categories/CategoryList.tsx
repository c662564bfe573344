import MergeIcon from '@mui/icons-material/MergeOutlined';
import type { ReactElement } from 'react';
import { useCanAccess } from 'react-admin';
import { ActionButton } from '../../forms/ActionButton';
import { RecordInput } from '../../forms/RecordInput';
import { useText } from '../../i18n/use-text';
import { pickFilter, searchFilter, visibilityFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { orderColumn } from '../../lists/reordering';
import { DeleteAction, EditAction, VisibilityAction } from '../../lists/row-actions';
import { api } from '../../providers/api';
import { useCategoryNames } from '../../providers/categories';
import type { RecordOf } from '../../providers/resource-table';
import { StatusTag } from '../../ui/Tag';
import { filteredList, InnerLink } from '../../ui/text';
import { MergeOutcome } from './MergeOutcome';

const filters = [
  searchFilter(),
  pickFilter('parentId', 'categories', { isTopLevel: true }),
  visibilityFilter,
];

function ParentName({ id }: { id: number }): string {
  return useCategoryNames().nameOf(id) ?? `#${id}`;
}

const columns: Column<'categories'>[] = [
  { label: 'name', sort: 'name', cell: ({ name }) => <strong>{name}</strong> },
  { label: 'altName', needsWindow: 1100 },
  { label: 'parentId', cell: ({ parentId }) => parentId && <ParentName id={parentId} /> },
  {
    label: 'appCount',
    sort: 'appCount',
    isNumeric: true,
    cell: ({ id, appCount }) => (
      <InnerLink to={filteredList('applications', { categoryId: id })}>{appCount}</InnerLink>
    ),
  },
  {
    label: 'status',
    sort: 'isActive',
    cell: ({ isActive }) => <StatusTag status={isActive ? 'visible' : 'hidden'} />,
  },
];

function rowActions({ id, appCount }: RecordOf<'categories'>): ReactElement {
  return (
    <>
      <EditAction />
      <VisibilityAction />
      <ActionButton<{ moveTo: number }>
        label="action.merge"
        icon={MergeIcon}
        access="delete"
        explanation="category.mergeHelp"
        run={({ moveTo }) => api.deleteCategory({ categoryId: id, moveTo })}
        doneText="done.merged"
      >
        <RecordInput source="moveTo" label="field.intoId" from="categories" except={id} isRequired />
        <MergeOutcome categoryId={id} />
      </ActionButton>
      {appCount === 0 && <DeleteAction />}
    </>
  );
}

export function CategoryList(): ReactElement {
  const t = useText();
  const { canAccess: canEdit } = useCanAccess({ action: 'edit' });
  return (
    <ResourceList
      resource="categories"
      filters={filters}
      columns={canEdit ? [orderColumn, ...columns] : columns}
      sort={{ field: 'displayOrder', order: 'ASC' }}
      createLabel="category.create"
      {...(canEdit && { subtitle: t('list.reorderHelp'), rowActions })}
    />
  );
}
