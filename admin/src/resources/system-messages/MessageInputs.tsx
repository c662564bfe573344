import { Box } from '@mui/material';
import { type Input, limits } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import type { KeyboardEvent, ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { InputRow } from '../../forms/FormCard';
import { ChoiceInput, DateTimeInput, TextInput } from '../../forms/inputs';
import { MarkdownInput } from '../../forms/MarkdownInput';
import { hasPassed } from '../../forms/moments';
import { RecordInput } from '../../forms/RecordInput';
import { useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import type { Fields } from '../../providers/changed-fields';

function AudienceInputs(): ReactElement {
  const t = useText();
  const audience = useWatch<Input<'adminCreateSystemMessage'>, 'audience'>({ name: 'audience' });
  const { data: sizes } = useQuery({ queryKey: ['audiences'], queryFn: () => api.getAudienceSizes() });
  const size = audience === 'user' ? 1 : sizes?.[audience];
  const hasExpired = hasPassed(useWatch({ name: 'expiresAt' }));
  return (
    <InputRow>
      <ChoiceInput
        source="audience"
        choices="audience"
        helperText={size === undefined || hasExpired ? undefined : t('message.reach', { smart_count: size })}
        isRequired
      />
      {audience === 'user' && <RecordInput source="recipientId" from="users" isRequired />}
    </InputRow>
  );
}

export const withoutStrayRecipient = (values: Fields): Fields =>
  values.audience === 'user' ? values : { ...values, recipientId: null };

/** A broadcast must not leave because someone pressed Enter at the end of a line. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function MessageInputs(): ReactElement {
  const t = useText();
  return (
    <Box onKeyDown={ignoreEnter}>
      <AudienceInputs />
      <TextInput source="title" limit={limits.title} isRequired />
      <MarkdownInput source="content" isRequired />
      <TextInput source="titleEn" limit={limits.title} helperText="message.englishHelp" />
      <MarkdownInput source="contentEn" rows={2} />
      <InputRow>
        <ChoiceInput source="type" choices="messageType" isRequired />
        <ChoiceInput source="priority" choices="priority" isRequired />
      </InputRow>
      <InputRow>
        <DateTimeInput source="publishAt" helperText={t('form.emptyIsNow')} />
        <DateTimeInput
          source="expiresAt"
          helperText={t('form.emptyIsNever')}
          pastText="message.expired"
          isEnd
        />
      </InputRow>
    </Box>
  );
}
