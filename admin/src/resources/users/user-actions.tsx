import MailIcon from '@mui/icons-material/MailOutlined';
import { type Input, limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCreate } from 'react-admin';
import { ActionButton } from '../../forms/ActionButton';
import { ChoiceInput, TextInput } from '../../forms/inputs';
import { MarkdownInput } from '../../forms/MarkdownInput';
import { api } from '../../providers/api';
import { useRecord } from '../../providers/records';
import { SuspensionActions } from './SuspensionActions';

export function UserActions({ isInRow }: { isInRow?: boolean }): ReactElement {
  const user = useRecord<'users'>();
  const [create] = useCreate();
  return (
    <>
      <ActionButton<Input<'adminCreateSystemMessage'>>
        access="adminCreateSystemMessage"
        label="user.sendMessage"
        icon={isInRow ? MailIcon : undefined}
        initial={{ audience: 'user', recipientId: user.id, type: 'notice' }}
        run={(data) => create('system-messages', { data }, { returnPromise: true })}
        doneText="done.sent"
      >
        <TextInput source="title" limit={limits.title} isRequired />
        <MarkdownInput source="content" isRequired />
        <ChoiceInput source="type" choices="messageType" isRequired />
      </ActionButton>
      {!isInRow && (
        <ActionButton<Omit<Input<'adminChangeContact'>, 'id'>>
          access="adminChangeContact"
          label="user.changeContact"
          explanation="user.changeContactHelp"
          run={(contact) => api.adminChangeContact({ ...contact, id: user.id })}
          doneText="done.saved"
        >
          <TextInput source="phone" />
          <TextInput source="email" />
        </ActionButton>
      )}
      <SuspensionActions isInRow={isInRow} />
    </>
  );
}
