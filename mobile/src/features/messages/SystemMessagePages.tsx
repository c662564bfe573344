import { isImportant, type Output } from '@plaza/shared-api';
import { Bell, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useMessageWords } from '../../i18n/messages';
import { api, ignoreFailure, quietApi, refresh } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useGoBack, useRouteId } from '../../lib/navigation';
import { useCall, useList } from '../../lib/queries';
import { useAction } from '../../lib/use-action';
import { Tag } from '../../ui/Badges';
import { Button, IconButton, LinkButton } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import layout from '../../ui/layout.module.css';
import { Excerpt, Markdown } from '../../ui/Markdown';
import { Page } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { Empty, Loaded } from '../../ui/States';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';
import { useUnreadCounts } from './live-events';

function Urgency({ message: { priority, type } }: { message: Output<'getSystemMessage'> }): ReactNode {
  const t = useMessageWords();
  return (
    isImportant({ type, priority }) && (
      <Tag tone={priority === 'urgent' ? 'danger' : 'warning'}>{t.important}</Tag>
    )
  );
}

export function SystemMessagesPage(): ReactElement {
  const t = useMessageWords();
  const format = useFormat();
  const marking = useAction(() => api.markAllSystemMessagesRead());
  return (
    <Page
      title={t.systemMessages}
      actions={
        useUnreadCounts().system > 0 && (
          <Button look="plain" onClick={() => marking.mutate()}>
            {t.markAllRead}
          </Button>
        )
      }
    >
      <EndlessList
        list={useList('listSystemMessages')}
        empty={<Empty icon={Bell} title={t.noSystemMessages} />}
      >
        {(message) => (
          <Row
            key={message.id}
            to={`/MyList/UserMsg/${message.id}`}
            title={message.title}
            detail={<Excerpt>{message.content}</Excerpt>}
            note={
              <>
                <Urgency message={message} /> {format.ago(message.publishAt)}
              </>
            }
            trail={!message.isRead && <Tag tone="accent">{t.isUnread}</Tag>}
          />
        )}
      </EndlessList>
    </Page>
  );
}

export function SystemMessagePage(): ReactElement {
  const t = useWords(useCommonWords, useMessageWords);
  const id = useRouteId();
  const query = useCall('getSystemMessage', { id });
  const goBack = useGoBack('/MyList/Msg');
  const deleting = useAction(() => api.dismissSystemMessage({ id }), goBack);

  const isUnread = query.data?.isRead === false;
  useEffect(() => {
    if (isUnread)
      ignoreFailure(
        quietApi
          .markSystemMessage({ id, isRead: true })
          .then(() => refresh('getUnreadCounts', 'listSystemMessages')),
      );
  }, [id, isUnread]);

  const askToDelete = (): void =>
    askFirst({ title: t.deleteMessage, action: t.delete, onConfirm: deleting.mutate });
  return (
    <Page
      title={t.systemMessages}
      actions={
        query.data &&
        query.error?.status !== 404 && <IconButton icon={Trash2} label={t.delete} onClick={askToDelete} />
      }
    >
      <Loaded query={query}>
        {(message) => (
          <article className={layout.card}>
            <h2 className={text.display}>{message.title}</h2>
            <div className={layout.wrap}>
              <Urgency message={message} />
              <Time at={message.publishAt} as="moment" className={text.small} />
            </div>
            <Markdown>{message.content}</Markdown>
            {message.link && <LinkButton to={message.link}>{t.view}</LinkButton>}
          </article>
        )}
      </Loaded>
    </Page>
  );
}
