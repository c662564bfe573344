import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { FieldRow } from '../../forms/FormCard';
import { ChoiceField, PasswordField, SwitchField, TextField } from '../../forms/fields';
import { RecordPage } from '../../forms/RecordPage';
import { useText } from '../../i18n/use-text';

export function StaffForm(): ReactElement {
  const t = useText();
  const isNew = useParams().id === undefined;
  return (
    <RecordPage
      resource="staff"
      titles={{ create: 'staff.create', edit: 'staff.edit' }}
      defaults={{ role: 'moderator', isActive: true }}
    >
      <FieldRow>
        <TextField source="username" limit={limits.username} isRequired />
        <PasswordField
          source="password"
          isRequired={isNew}
          helperText={isNew ? t('account.passwordRule', { min: limits.passwordMin }) : 'staff.keepPassword'}
        />
      </FieldRow>
      <ChoiceField source="role" choices="role" helperText="staff.roleHelp" isRequired />
      <SwitchField source="isActive" label="staff.maySignIn" helperText={false} />
    </RecordPage>
  );
}
