import { type Row as RowOf, releasePath } from '@plaza/shared-api';
import { CircleArrowUp } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useReleaseWords } from '../../i18n/releases';
import { useTranslated } from '../../i18n/translated';
import { ignoreFailure, quietApi, refresh } from '../../lib/api';
import { useIsOnline, useIsVisible } from '../../lib/browser';
import { useList } from '../../lib/queries';
import { Tag } from '../../ui/Badges';
import { LinkButton } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import { Excerpt } from '../../ui/Markdown';
import { Page } from '../../ui/Page';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import { useUnreadCounts } from './live-events';

type Update = RowOf<'listUpdates'>;

function UpdateRow({ update: { app, release, isRead } }: { update: Update }): ReactElement {
  const t = useReleaseWords();
  const translated = useTranslated();
  // Showing it marks it read, but the mark stays for this visit.
  const [isNew] = useState(!isRead);
  const title = translated(app, 'title');
  const notes = translated(release, 'notes');
  return (
    <Row
      to={releasePath({ applicationId: app.applicationId, id: release.id })}
      lead={<AppIcon url={app.imageUrl} name={title} />}
      title={title}
      detail={notes && <Excerpt>{notes}</Excerpt>}
      note={`${release.version} · ${useFormat().day(release.releasedAt)}`}
      trail={isNew && <Tag tone="accent">{t.isNew}</Tag>}
    />
  );
}

/** What is unread, or arrives while the page is in view, is shown and then counts as read. */
function useReadUpdates(updates: readonly Update[]): void {
  const unreadCount = useUnreadCounts().updates;
  useEffect(() => {
    if (unreadCount > 0) void refresh('listUpdates');
  }, [unreadCount]);

  const isVisible = useIsVisible();
  const isOnline = useIsOnline();
  const upToId = updates.some(({ isRead }) => !isRead) ? updates[0]?.id : undefined;
  useEffect(() => {
    if (upToId && isVisible && isOnline)
      ignoreFailure(
        quietApi.markUpdatesRead({ upToId }).then(() => refresh('getUnreadCounts', 'listUpdates')),
      );
  }, [upToId, isVisible, isOnline]);
}

export function UpdatesPage(): ReactElement {
  const t = useWords(useCommonWords, useReleaseWords);
  const updates = useList('listUpdates');
  useReadUpdates(updates.rows);
  return (
    <Page title={t.updates}>
      <EndlessList
        list={updates}
        empty={
          <Empty
            icon={CircleArrowUp}
            title={t.noUpdates}
            detail={t.noUpdatesDetail}
            action={<LinkButton to="/Home">{t.goHome}</LinkButton>}
          />
        }
      >
        {(update) => <UpdateRow key={update.id} update={update} />}
      </EndlessList>
    </Page>
  );
}
