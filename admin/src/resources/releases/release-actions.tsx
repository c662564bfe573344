import EditIcon from '@mui/icons-material/EditOutlined';
import type { ReactElement } from 'react';
import { VersionedActions } from '../../desk/VersionedActions';
import { ActionButton } from '../../forms/ActionButton';
import { api } from '../../providers/api';
import { ReleaseFacts } from './ReleaseFacts';
import { ReleaseInputs } from './ReleaseInputs';
import {
  announcementOf,
  correctionOf,
  type Release,
  type ReleaseValues,
  today,
  valuesOf,
} from './release-values';

export function AddRelease({ app }: { app: Release['app'] }): ReactElement {
  return (
    <ActionButton<ReleaseValues>
      access="createRelease"
      label="release.add"
      subject={app.title}
      explanation="release.addHelp"
      initial={{ releasedAt: today() }}
      run={(values) => api.createRelease({ ...announcementOf(values), id: app.applicationId })}
      doneText="done.created"
    >
      <ReleaseInputs />
    </ActionButton>
  );
}

/** For the surrounding release. */
export function CorrectRelease(): ReactElement {
  return (
    <VersionedActions<Release, ReleaseValues>
      renderLatest={(release) => <ReleaseFacts release={release} />}
      actionsOn={(opened) => [
        {
          access: 'updateRelease',
          label: 'action.edit',
          submitLabel: 'action.save',
          icon: EditIcon,
          initial: valuesOf(opened),
          run: ({ id, revision }, values) =>
            api.updateRelease({ ...correctionOf(values, valuesOf(opened)), id, revision }),
          doneText: 'done.saved',
          children: <ReleaseInputs />,
        },
      ]}
    />
  );
}
