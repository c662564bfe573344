import { Flag, Trash2, X } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { useMessageWords } from '../../i18n/messages';
import { useIsOnline } from '../../lib/browser';
import { useAction } from '../../lib/use-action';
import { IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { squeezeBlankLines } from '../../ui/Prose';
import { Row } from '../../ui/Row';
import { Sheet } from '../../ui/Sheet';
import text from '../../ui/text.module.css';
import { ReportSheet } from '../reports/Report';
import styles from './chat.module.css';
import { chatSides, type Message, type Side } from './chat-sides';
import type { ChatOutbox } from './use-chat-outbox';

function MessageOptions({
  side,
  message,
  onClose,
}: {
  side: Side;
  message: Message;
  onClose(): void;
}): ReactElement {
  const t = useWords(useDetailWords, useMessageWords);
  const [isReporting, setIsReporting] = useState(false);
  const deleting = useAction(() => chatSides[side].remove(message.messageId), onClose);
  if (isReporting) return <ReportSheet targetType="message" targetId={message.messageId} onClose={onClose} />;
  return (
    <Sheet isMenu title={t.messageOptions} onClose={onClose}>
      {message.sender !== side && <Row icon={Flag} title={t.report} onClick={() => setIsReporting(true)} />}
      <Row
        icon={Trash2}
        isDanger
        title={t.deleteForMe}
        detail={t.deleteForMeDetail}
        onClick={() => deleting.mutate()}
      />
    </Sheet>
  );
}

/** `messages` come oldest first. */
export function Messages({
  side,
  messages,
  outbox,
}: {
  side: Side;
  messages: readonly Message[];
  outbox: ChatOutbox;
}): ReactElement {
  const t = useWords(useCommonWords, useMessageWords);
  const format = useFormat();
  const progress = useIsOnline() ? t.sending : t.waitingForNetwork;
  const [chosen, setChosen] = useState<Message>();
  const dayOf = (message: Message | undefined): string | undefined =>
    message && format.day(message.createdAt);
  return (
    <div className={styles.log} role="log" aria-label={t.messages}>
      {messages.map((message, index) => {
        const isMine = message.sender === side;
        return (
          <Fragment key={message.messageId}>
            {dayOf(message) !== dayOf(messages[index - 1]) && <p className={styles.day}>{dayOf(message)}</p>}
            <article className={classes(styles.message, isMine && styles.mine)}>
              <button
                type="button"
                className={styles.bubble}
                aria-haspopup="dialog"
                onClick={() => setChosen(message)}
              >
                {squeezeBlankLines(message.content)}
              </button>
              <p className={text.small}>
                {format.clock(message.createdAt)}
                {isMine && ` · ${message.isRead ? t.read : t.sent}`}
              </p>
            </article>
          </Fragment>
        );
      })}
      {outbox.unsent.map((message) => (
        <article key={message.clientId} className={classes(styles.message, styles.mine)}>
          <p className={styles.bubble}>{squeezeBlankLines(message.content)}</p>
          {message.state === 'interrupted' || message.state === 'refused' ? (
            <div className={layout.spread}>
              <button type="button" className={styles.retry} onClick={() => outbox.retry(message)}>
                {t.notSent}
              </button>
              <IconButton icon={X} label={t.remove} onClick={() => outbox.discard(message)} />
            </div>
          ) : (
            <p className={text.small}>{message.state === 'sent' ? t.sent : progress}</p>
          )}
        </article>
      ))}
      {chosen && <MessageOptions side={side} message={chosen} onClose={() => setChosen(undefined)} />}
    </div>
  );
}
