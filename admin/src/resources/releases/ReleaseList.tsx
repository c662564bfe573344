import type { ReactElement } from 'react';
import { useReason } from '../../desk/use-reason';
import { moderationFilter, pickFilter, searchFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { DeleteAction, InspectAction } from '../../lists/row-actions';
import { StatusTag } from '../../ui/Tag';
import { Day, Facts, Prose } from '../../ui/text';
import { AppLink } from '../links';
import { ModerationActions } from '../moderation';
import { ReleaseExcerpt } from './ReleaseExcerpt';
import { ReleaseFacts } from './ReleaseFacts';
import { CorrectRelease } from './release-actions';

const filters = [searchFilter(), moderationFilter, pickFilter('applicationId', 'applications')];

const columns: Column<'releases'>[] = [
  {
    label: 'applicationId',
    width: '20%',
    cell: ({ app }) => (
      <Prose lines={2}>
        <AppLink app={app} />
      </Prose>
    ),
  },
  {
    label: 'version',
    width: '13%',
    cell: ({ version }) => (
      <Prose lines={2}>
        <strong>{version}</strong>
      </Prose>
    ),
  },
  { label: 'notes', cell: (release) => <ReleaseExcerpt release={release} /> },
  { label: 'moderation', sort: 'moderation', cell: ({ moderation }) => <StatusTag status={moderation} /> },
  { label: 'releasedAt', sort: 'releasedAt', cell: ({ releasedAt }) => <Day value={releasedAt} /> },
];

export function ReleaseList(): ReactElement {
  const reasonOf = useReason();
  return (
    <ResourceList
      resource="releases"
      filters={filters}
      columns={columns}
      sort={{ field: 'releasedAt', order: 'DESC' }}
      rowActions={(release) => (
        <>
          <InspectAction>
            <ReleaseFacts release={release} />
            <Facts facts={{ reason: reasonOf(release.moderationReason) }} />
          </InspectAction>
          <ModerationActions targetType="release" />
          <CorrectRelease />
          <DeleteAction />
        </>
      )}
    />
  );
}
