import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { FieldRow } from '../../forms/FormCard';
import { SwitchField, TextField } from '../../forms/fields';
import { RecordPage } from '../../forms/RecordPage';

export function CategoryForm(): ReactElement {
  return (
    <RecordPage
      resource="categories"
      titles={{ create: 'category.create', edit: 'category.edit' }}
      defaults={{ isActive: true }}
    >
      <FieldRow>
        <TextField source="name" limit={limits.name} isRequired />
        <TextField source="altName" limit={limits.name} helperText="category.altNameHelp" />
      </FieldRow>
      <SwitchField source="isActive" label="form.isShown" helperText="category.hiddenHelp" />
    </RecordPage>
  );
}
