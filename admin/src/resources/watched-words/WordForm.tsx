import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { FieldRow } from '../../forms/FormCard';
import { ChoiceField, TextField } from '../../forms/fields';
import { RecordPage } from '../../forms/RecordPage';

export function WordForm(): ReactElement {
  return (
    <RecordPage
      resource="watched-words"
      titles={{ create: 'word.create', edit: 'word.edit' }}
      defaults={{ action: 'hold' }}
    >
      <FieldRow>
        <TextField source="word" limit={limits.title} helperText="word.help" isRequired />
        <ChoiceField source="action" choices="wordAction" isRequired />
      </FieldRow>
    </RecordPage>
  );
}
