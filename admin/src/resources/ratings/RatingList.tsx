import { Rating } from '@mui/material';
import type { ReactElement } from 'react';
import { useReason } from '../../desk/use-reason';
import { useText } from '../../i18n/use-text';
import { choiceFilter, moderationFilter, pickFilter, searchFilter } from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { InspectAction } from '../../lists/row-actions';
import type { RecordOf } from '../../providers/resource-table';
import { Facts, Muted, Prose } from '../../ui/text';
import { AppLink, PublisherLink, UserLink } from '../links';
import { ModerationActions, moderationColumns, newestFirst } from '../moderation';

const filters = [
  searchFilter(),
  moderationFilter,
  choiceFilter('about', ['targetType.app', 'targetType.publisher'], 'field.reviewed'),
  pickFilter('applicationId', 'applications'),
  pickFilter('publisherId', 'publishers'),
  pickFilter('userId', 'users'),
];

function Reviewed({ rating: { app, publisher } }: { rating: RecordOf<'ratings'> }): ReactElement {
  const t = useText();
  return (
    <>
      <Prose lines={1}>{app ? <AppLink app={app} /> : <PublisherLink publisher={publisher} />}</Prose>
      <Muted>{t(app ? 'targetType.app' : 'targetType.publisher')}</Muted>
    </>
  );
}

const columns: Column<'ratings'>[] = [
  {
    label: 'rating',
    cell: ({ rating }) => (
      <Rating
        value={rating}
        size="small"
        readOnly
        getLabelText={(stars) => `${stars} / 5`}
        sx={{ verticalAlign: 'middle' }}
      />
    ),
  },
  { label: 'content', cell: ({ comment }) => comment && <Prose lines={2}>{comment}</Prose> },
  { label: 'author', cell: ({ user }) => <UserLink user={user} /> },
  { label: 'reviewed', width: '17%', cell: (rating) => <Reviewed rating={rating} /> },
  ...moderationColumns,
];

export function RatingList(): ReactElement {
  const reasonOf = useReason();
  return (
    <ResourceList
      resource="ratings"
      filters={filters}
      columns={columns}
      sort={newestFirst}
      rowActions={(rating) => (
        <>
          <InspectAction>
            <Facts
              facts={{
                rating: `${rating.rating} / 5`,
                content: rating.comment,
                reply: rating.reply,
                helpfulCount: rating.helpfulCount,
                reason: reasonOf(rating.moderationReason),
              }}
            />
          </InspectAction>
          <ModerationActions targetType="rating" />
        </>
      )}
    />
  );
}
