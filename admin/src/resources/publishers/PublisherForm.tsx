import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { FieldRow } from '../../forms/FormCard';
import { ChoiceField, TextField } from '../../forms/fields';
import { ImageField } from '../../forms/ImageField';
import { RecordPage } from '../../forms/RecordPage';

export function PublisherForm(): ReactElement {
  return (
    <RecordPage
      resource="publishers"
      titles={{ create: 'publisher.create', edit: 'publisher.edit' }}
      defaults={{ type: 'organization' }}
    >
      <FieldRow>
        <TextField source="name" limit={limits.name} isRequired />
        <ChoiceField source="type" choices="publisherType" isRequired />
      </FieldRow>
      <TextField source="summary" rows={2} limit={limits.summary} />
      <TextField source="description" rows={4} limit={limits.description} />
      <FieldRow>
        <TextField source="website" limit={limits.link} />
        <TextField source="appLink" limit={limits.link} />
      </FieldRow>
      <ImageField source="avatarUrl" />
    </RecordPage>
  );
}
