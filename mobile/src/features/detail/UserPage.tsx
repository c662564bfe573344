import { type Output, reviewPath } from '@plaza/shared-api';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { useTranslated } from '../../i18n/translated';
import { useRouteId } from '../../lib/navigation';
import { useCall, useList } from '../../lib/queries';
import { useActiveUser } from '../../lib/session';
import { LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { EndlessList } from '../../ui/EndlessList';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { AppIcon, Avatar } from '../../ui/Picture';
import { Prose } from '../../ui/Prose';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Stars } from '../../ui/Stars';
import { Empty, Loaded } from '../../ui/States';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';
import { PublisherByline } from '../publishers/FollowButton';
import type { Rating } from '../ratings/rated';
import { ReportButton } from '../reports/Report';
import { PageActions } from '../sharing/PageActions';

function GivenRating({ rating, isMine }: { rating: Rating; isMine: boolean }): ReactElement {
  const translated = useTranslated();
  const { app, publisher } = rating;
  const name = app ? translated(app, 'title') : (publisher?.name ?? '');
  return (
    <Row
      to={reviewPath(rating)}
      lead={
        app ? (
          <AppIcon url={app.imageUrl} name={name} preset="mediumAvatar" />
        ) : (
          <Avatar url={publisher?.avatarUrl ?? null} name={name} preset="mediumAvatar" />
        )
      }
      title={name}
      detail={rating.comment}
      note={<Stars value={rating.rating} />}
      actions={!isMine && <ReportButton targetType="rating" targetId={rating.id} />}
    />
  );
}

function UserDetails({ user }: { user: Output<'getPublicUser'> }): ReactElement {
  const t = useWords(useCommonWords, useAccountWords, useDetailWords);
  const isMe = useActiveUser()?.id === user.id;
  return (
    <>
      <div className={classes(layout.card, layout.centred)}>
        <Avatar url={user.avatarUrl} name={user.nickname} preset="largeAvatar" />
        <h2 className={text.display}>{user.nickname}</h2>
        {user.bio && <Prose>{user.bio}</Prose>}
        <Time at={user.createdAt} as="day" within={t.joined} className={text.small} />
        {isMe && <LinkButton to="/User/edit">{t.editProfile}</LinkButton>}
      </div>
      {user.publisher && <PublisherByline publisher={user.publisher} />}
      <Section title={t.reviews}>
        <EndlessList
          list={useList('listRatingsByUser', { id: user.id, about: 'all' })}
          empty={<Empty isCompact icon={Star} title={t.noReviews} />}
        >
          {(rating) => <GivenRating key={rating.id} rating={rating} isMine={isMe} />}
        </EndlessList>
      </Section>
    </>
  );
}

export function UserPage(): ReactElement {
  const t = useAccountWords();
  const id = useRouteId();
  const query = useCall('getPublicUser', { id });
  const user = query.error ? undefined : query.data;
  return (
    <Page
      repeatsTitle
      title={user?.nickname ?? t.userMode}
      actions={user && <PageActions targetType="user" targetId={id} title={user.nickname} />}
    >
      <Loaded query={query}>{(loaded) => <UserDetails user={loaded} />}</Loaded>
    </Page>
  );
}
