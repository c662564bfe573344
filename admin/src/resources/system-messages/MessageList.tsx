import { plainText } from '@plaza/shared-api/markdown';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { choiceFilter, searchFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { DeleteAction } from '../../lists/row-actions';
import type { RecordOf } from '../../providers/resource-table';
import { NameField } from '../../ui/NameField';
import { type Status, StatusTag } from '../../ui/Tag';
import { InnerLink, Time } from '../../ui/text';

const filters = [searchFilter(), choiceFilter('audience', 'audience'), choiceFilter('type', 'messageType')];

function statusOf({ publishAt, expiresAt }: RecordOf<'system-messages'>): Status {
  if (Date.parse(publishAt) > Date.now()) return 'scheduled';
  return expiresAt && Date.parse(expiresAt) <= Date.now() ? 'expired' : 'sent';
}

export function MessageList(): ReactElement {
  const t = useText();
  const columns: Column<'system-messages'>[] = [
    { label: 'title', sort: 'title', cell: ({ content }) => <NameField detail={plainText(content)} /> },
    {
      label: 'audience',
      cell: ({ audience, recipientId }) =>
        recipientId ? (
          <InnerLink to={`/users/${recipientId}/show`}>
            {t('targetType.user')} #{recipientId}
          </InnerLink>
        ) : (
          t(`audience.${audience}`)
        ),
    },
    { label: 'type', cell: ({ type }) => t(`messageType.${type}`) },
    { label: 'priority', cell: ({ priority }) => t(`priority.${priority}`) },
    { label: 'status', cell: (message) => <StatusTag status={statusOf(message)} /> },
    { label: 'publishAt', sort: 'publishAt', cell: ({ publishAt }) => <Time value={publishAt} /> },
    { label: 'readCount', sort: 'readCount', isNumeric: true },
  ];
  return (
    <ResourceList
      resource="system-messages"
      filters={filters}
      columns={columns}
      sort={{ field: 'publishAt', order: 'DESC' }}
      createLabel="message.create"
      rowActions={() => <DeleteAction explanation="message.deleteHelp" />}
    />
  );
}
