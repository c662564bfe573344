import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import InspectIcon from '@mui/icons-material/InfoOutlined';
import ShowIcon from '@mui/icons-material/VisibilityOffOutlined';
import HideIcon from '@mui/icons-material/VisibilityOutlined';
import type { ReactElement, ReactNode } from 'react';
import { useDelete, useResourceContext, useUnselect, useUpdate } from 'react-admin';
import { ActionButton } from '../forms/ActionButton';
import type { TextKey } from '../i18n/dictionary';
import { useRecord, useRecordName } from '../providers/records';
import { useAfterWrite, useRefreshAfterWrite } from '../providers/use-after-write';
import { IconAction } from '../ui/IconAction';
import { DialogButton, InfoModal } from '../ui/Modal';

export function EditAction(): ReactElement {
  return <IconAction label="action.edit" icon={EditIcon} to={`/${useResourceContext()}/${useRecord().id}`} />;
}

export function DeleteAction({
  explanation = 'list.deleteForGood',
}: {
  explanation?: TextKey;
}): ReactElement {
  const resource = useResourceContext();
  const { id } = useRecord();
  const unselect = useUnselect(resource);
  const [remove] = useDelete(resource, { id }, { returnPromise: true, onSuccess: () => unselect([id]) });
  return (
    <ActionButton
      access="delete"
      label="action.delete"
      icon={DeleteIcon}
      isDangerous
      explanation={explanation}
      run={() => remove()}
      doneText="done.deleted"
    />
  );
}

export function VisibilityAction(): ReactElement {
  const afterWrite = useAfterWrite();
  const refresh = useRefreshAfterWrite();
  const { id, isActive } = useRecord<'banners' | 'categories' | 'collections'>();
  const [toggle] = useUpdate(
    useResourceContext(),
    { id, data: { id, isActive: !isActive }, previousData: { id, isActive } },
    { onSuccess: () => afterWrite('done.saved'), onError: () => refresh() },
  );
  return (
    <IconAction
      label={isActive ? 'action.hide' : 'action.show'}
      icon={isActive ? HideIcon : ShowIcon}
      onClick={() => toggle()}
    />
  );
}

export function InspectAction({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  const recordName = useRecordName();
  return (
    <DialogButton label="action.inspect" icon={InspectIcon}>
      {(close) => (
        <InfoModal title={title ?? recordName} onClose={close}>
          {children}
        </InfoModal>
      )}
    </DialogButton>
  );
}
