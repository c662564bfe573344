import BlockIcon from '@mui/icons-material/BlockOutlined';
import RestoreIcon from '@mui/icons-material/RestoreOutlined';
import { Stack } from '@mui/material';
import type { Input } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { ReasonInput } from '../desk/ReasonInput';
import { useReason } from '../desk/use-reason';
import { type VersionedAction, VersionedActions } from '../desk/VersionedActions';
import { useText } from '../i18n/use-text';
import type { Column } from '../lists/ResourceList';
import { api } from '../providers/api';
import { editCountOf } from '../providers/changed-fields';
import type { RecordOf } from '../providers/resource-table';
import { Gallery } from '../ui/Picture';
import { StatusTag, Tag } from '../ui/Tag';
import { Facts, Time } from '../ui/text';
import { AppFacts } from './apps/AppFacts';
import { ReleaseFacts } from './releases/ReleaseFacts';

type Item = RecordOf<'applications' | 'posts' | 'comments' | 'ratings' | 'releases'>;

function ModerationTag({ item }: { item: Item }): ReactElement {
  const t = useText();
  return 'isHiddenWithAuthor' in item && item.isHiddenWithAuthor ? (
    <Tag tone="warning">{t('moderation.hiddenWithAuthor')}</Tag>
  ) : (
    <StatusTag status={item.moderation} />
  );
}

function Words({ item }: { item: Item }): ReactElement {
  if ('link' in item) return <AppFacts app={item} />;
  if ('revision' in item) return <ReleaseFacts release={item} />;
  if ('rating' in item) return <Facts facts={{ rating: `${item.rating} / 5`, content: item.comment }} />;
  return <Facts facts={{ title: 'title' in item && item.title, content: item.content }} />;
}

function LatestItem({ item }: { item: Item }): ReactElement {
  const reasonOf = useReason();
  const status = { moderation: <ModerationTag item={item} />, reason: reasonOf(item.moderationReason) };
  return (
    <Stack spacing={1}>
      <Facts facts={status} />
      <Words item={item} />
      {'images' in item && <Gallery urls={item.images} />}
      {'screenshots' in item && <Gallery urls={item.screenshots} />}
    </Stack>
  );
}

/** Take down and restore. A held item offers both. */
export function ModerationActions({ targetType }: Pick<Input<'moderateItem'>, 'targetType'>): ReactElement {
  const moving =
    (moderation: Input<'moderateItem'>['moderation']): VersionedAction<Item>['run'] =>
    (item, { reason }) =>
      api.moderateItem({
        targetType,
        targetId: item.id,
        moderation,
        reason,
        // A comment cannot be edited, so it has no version.
        version: 'version' in item ? editCountOf(item) : undefined,
      });
  return (
    <VersionedActions<Item>
      renderLatest={(item) => <LatestItem item={item} />}
      actionsOn={({ moderation }) => [
        moderation !== 'visible' && {
          access: 'moderateItem',
          label: 'action.restore',
          icon: RestoreIcon,
          explanation: 'moderation.restoreHelp',
          run: moving('visible'),
          doneText: 'done.restored',
        },
        moderation !== 'removed' && {
          access: 'moderateItem',
          label: 'action.takeDown',
          icon: BlockIcon,
          isDangerous: true,
          explanation: 'moderation.takeDownHelp',
          run: moving('removed'),
          doneText: 'done.takenDown',
          children: <ReasonInput presets="removal" />,
        },
      ]}
    />
  );
}

/** The last columns of every list of things that users wrote. */
export const moderationColumns: Column<'posts' | 'comments' | 'ratings'>[] = [
  { label: 'moderation', sort: 'moderation', cell: (item) => <ModerationTag item={item} /> },
  { label: 'createdAt', sort: 'createdAt', cell: ({ createdAt }) => <Time value={createdAt} /> },
];

export const newestFirst = { field: 'createdAt', order: 'DESC' } as const;
