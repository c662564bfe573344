import BlockIcon from '@mui/icons-material/BlockOutlined';
import MailIcon from '@mui/icons-material/MailOutlined';
import RestoreIcon from '@mui/icons-material/RestoreOutlined';
import { type Input, limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import type { Grounds } from '../../desk/desk-kind';
import { ReasonField } from '../../desk/ReasonField';
import { ActionButton } from '../../forms/ActionButton';
import { ChoiceField, TextField } from '../../forms/fields';
import { api } from '../../providers/api';
import type { RecordOf } from '../../providers/resource-table';
import { useMay } from '../../providers/session';
import { SuspensionEndField } from './SuspensionEndField';

interface UserActionProps {
  user: RecordOf<'users'>;
  isInRow?: boolean;
}

function StandingAction({ user: { id: userId, nickname, status }, isInRow }: UserActionProps): ReactElement {
  return status === 'suspended' ? (
    <ActionButton
      label="action.restore"
      icon={isInRow ? RestoreIcon : undefined}
      subject={nickname}
      explanation="user.restoreHelp"
      run={() => api.setUserStatus({ userId, status: 'active' })}
      doneText="done.restored"
    />
  ) : (
    <ActionButton<Grounds>
      label="action.suspend"
      icon={isInRow ? BlockIcon : undefined}
      isDangerous
      subject={nickname}
      explanation="user.suspendHelp"
      run={(grounds) => api.setUserStatus({ userId, status: 'suspended', ...grounds })}
      doneText="done.suspended"
    >
      <ReasonField presets="removalPreset" />
      <SuspensionEndField />
    </ActionButton>
  );
}

export function UserActions({ user, isInRow }: UserActionProps): ReactElement {
  const may = useMay();
  return (
    <>
      {may('adminCreateSystemMessage') && (
        <ActionButton<Input<'adminCreateSystemMessage'>>
          label="user.sendMessage"
          icon={isInRow ? MailIcon : undefined}
          subject={user.nickname}
          initial={{ audience: 'user', recipientId: user.id, type: 'notice' }}
          run={api.adminCreateSystemMessage}
          doneText="done.sent"
        >
          <TextField source="title" limit={limits.title} isRequired />
          <TextField source="content" rows={4} limit={limits.description} isRequired />
          <ChoiceField source="type" choices="messageType" isRequired />
        </ActionButton>
      )}
      {!isInRow && may('adminChangeContact') && (
        <ActionButton<Omit<Input<'adminChangeContact'>, 'id'>>
          label="user.changeContact"
          subject={user.nickname}
          explanation="user.changeContactHelp"
          run={(contact) => api.adminChangeContact({ ...contact, id: user.id })}
          doneText="done.saved"
        >
          <TextField source="phone" />
          <TextField source="email" />
        </ActionButton>
      )}
      {may('setUserStatus') && <StandingAction user={user} isInRow={isInRow} />}
    </>
  );
}
