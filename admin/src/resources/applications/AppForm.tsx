import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { NumberInput, TextArrayInput } from 'react-admin';
import { FieldRow } from '../../forms/FormCard';
import { inputProps, SwitchField, TextField } from '../../forms/fields';
import { ImageField } from '../../forms/ImageField';
import { PickField } from '../../forms/PickField';
import { RecordPage } from '../../forms/RecordPage';

export function AppForm(): ReactElement {
  return (
    <RecordPage
      resource="applications"
      titles={{ create: 'app.create', edit: 'app.edit' }}
      defaults={{ isActive: true, displayOrder: 0, tags: [], screenshots: [] }}
    >
      <FieldRow>
        <TextField source="title" limit={limits.title} isRequired />
        <TextField source="link" limit={limits.link} isRequired />
      </FieldRow>
      <FieldRow>
        <PickField source="categoryId" from="categories" isRequired />
        <PickField source="publisherId" from="publishers" />
      </FieldRow>
      <TextField source="summary" rows={2} limit={limits.summary} />
      <TextField source="description" rows={4} limit={limits.description} />
      <FieldRow>
        <TextArrayInput {...inputProps({ source: 'tags', helperText: 'app.tagsHelp' })} autoSelect />
        <NumberInput
          {...inputProps({ source: 'displayOrder', isRequired: true, helperText: 'app.orderHelp' })}
          step={1}
        />
      </FieldRow>
      <ImageField source="imageUrl" label="field.icon" />
      <ImageField source="screenshots" max={limits.imageCount} />
      <SwitchField source="isActive" label="form.isShown" helperText={false} />
    </RecordPage>
  );
}
