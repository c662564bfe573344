import { Box } from '@mui/material';
import { type Input, limits } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import type { KeyboardEvent, ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { FieldRow } from '../../forms/FormCard';
import { ChoiceField, TextField, TimeField } from '../../forms/fields';
import { PickField } from '../../forms/PickField';
import { RecordPage } from '../../forms/RecordPage';
import { useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import type { Fields } from '../../providers/changed-fields';
import { Allowed } from '../../ui/Allowed';
import { MessagePreview } from './MessagePreview';

function AudienceFields(): ReactElement {
  const t = useText();
  const audience = useWatch<Input<'adminCreateSystemMessage'>, 'audience'>({ name: 'audience' });
  const { data: sizes } = useQuery({ queryKey: ['audiences'], queryFn: () => api.getAudienceSizes() });
  const size = audience === 'user' ? 1 : sizes?.[audience];
  return (
    <FieldRow>
      <ChoiceField
        source="audience"
        choices="audience"
        helperText={size === undefined ? undefined : t('message.reach', { smart_count: size })}
        isRequired
      />
      {audience === 'user' && <PickField source="recipientId" from="users" isRequired />}
    </FieldRow>
  );
}

const withoutStrayRecipient = (values: Fields): Fields =>
  values.audience === 'user' ? values : { ...values, recipientId: null };

/** A broadcast must not leave because someone pressed Enter at the end of a line. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function MessageForm(): ReactElement {
  const t = useText();
  return (
    // Moderators may create a message too, but only from a user's page.
    <Allowed call="getAudienceSizes">
      <RecordPage
        resource="system-messages"
        titles={{ create: 'message.create', edit: 'message.edit' }}
        createLabel="action.send"
        defaults={{ audience: 'all', type: 'notice', priority: 'normal' }}
        transform={withoutStrayRecipient}
        preview={<MessagePreview />}
      >
        <Box onKeyDown={ignoreEnter}>
          <AudienceFields />
          <TextField source="title" limit={limits.title} isRequired />
          <TextField source="content" rows={4} limit={limits.description} isRequired />
          <TextField source="titleEn" limit={limits.title} helperText="message.englishHelp" />
          <TextField source="contentEn" rows={2} limit={limits.description} />
          <FieldRow>
            <ChoiceField source="type" choices="messageType" isRequired />
            <ChoiceField source="priority" choices="priority" isRequired />
          </FieldRow>
          <FieldRow>
            <TimeField source="publishAt" helperText={t('form.emptyIsNow')} />
            <TimeField source="expiresAt" helperText={t('form.emptyIsNever')} />
          </FieldRow>
        </Box>
      </RecordPage>
    </Allowed>
  );
}
