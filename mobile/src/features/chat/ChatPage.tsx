import { pagePath } from '@plaza/shared-api';
import { Ban, Ellipsis, UserRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useMessageWords } from '../../i18n/messages';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useChoice, useRouteId } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { Button, IconButton } from '../../ui/Button';
import layout from '../../ui/layout.module.css';
import { CONTENT_ID, Header } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { Sheet } from '../../ui/Sheet';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import { PublishersOnly } from '../publisher-application/PublishersOnly';
import { Conversation } from './Conversation';
import styles from './chat.module.css';
import { chatSides } from './chat-sides';

/** iOS lays its keyboard over the page in place of resizing it. */
function followViewport(screen: HTMLElement | null): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!screen || !viewport) return undefined;
  const fit = (): void => {
    const isZoomed = viewport.scale > 1.01;
    screen.style.setProperty('--viewport-height', isZoomed ? null : `${viewport.height}px`);
    screen.style.setProperty('--viewport-top', isZoomed ? null : `${viewport.offsetTop}px`);
  };
  const listening = new AbortController();
  for (const type of ['resize', 'scroll']) viewport.addEventListener(type, fit, { signal: listening.signal });
  return () => listening.abort();
}

export function ChatPage(): ReactElement {
  const t = useWords(useCommonWords, useMessageWords);
  const otherId = useRouteId();
  const [side] = useChoice('as', ['user', 'publisher']);
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const profile = useProfile();
  const userId = profile?.id ?? 0;
  const publisher = useCall('getPublisher', side === 'user' && { id: otherId });
  const user = useCall('getPublicUser', side === 'publisher' && { id: otherId });
  const name = publisher.data?.name ?? user.data?.nickname;

  const other = chatSides[side].other(otherId);
  const block = useCall('listBlocks', other).data?.data.find((each) => each.side === side);
  const blocking = useAction((given: typeof other, once) => api.block(given, once));
  const unblocking = useAction((id: number) => api.unblock({ id }));
  function askToBlock(): void {
    setIsMenuOpen(false);
    askFirst({
      title: t.blockNamed(name ?? ''),
      detail: t.blockDetail,
      action: t.block,
      onConfirm: () => blocking.mutate(other),
    });
  }

  const obstacle = block ? (
    <div className={layout.spread}>
      <p className={text.muted}>{t.blocked}</p>
      <Button onClick={() => unblocking.mutate(block.id)}>{t.unblock}</Button>
    </div>
  ) : (
    publisher.data &&
    (!publisher.data.hasOwner || publisher.data.id === profile?.publisherId) && (
      <p className={text.muted}>{t.noChatHere}</p>
    )
  );
  const conversation = (): ReactElement => (
    <Conversation key={side} userId={userId} side={side} otherId={otherId} obstacle={obstacle} />
  );
  return (
    <div ref={followViewport} className={styles.screen}>
      <Header
        title={name ?? t.chats}
        actions={name && <IconButton icon={Ellipsis} label={t.more} onClick={() => setIsMenuOpen(true)} />}
      />
      <main id={CONTENT_ID} tabIndex={-1} className={styles.main}>
        {side === 'user' ? (
          <Loaded query={publisher}>{conversation}</Loaded>
        ) : (
          <PublishersOnly>{() => <Loaded query={user}>{conversation}</Loaded>}</PublishersOnly>
        )}
      </main>
      {isMenuOpen && (
        <Sheet isMenu title={name ?? ''} onClose={() => setIsMenuOpen(false)}>
          <Row
            icon={UserRound}
            title={t.viewProfile}
            to={pagePath(side === 'user' ? 'publisher' : 'user', otherId)}
          />
          {!block && <Row icon={Ban} isDanger title={t.block} onClick={askToBlock} />}
        </Sheet>
      )}
    </div>
  );
}
