import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '../../i18n/format';
import { useMessageWords } from '../../i18n/messages';
import { useList } from '../../lib/queries';
import { UnreadBadge } from '../../ui/Badges';
import { EndlessList } from '../../ui/EndlessList';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Empty } from '../../ui/States';
import { chatSides, type Side } from './chat-sides';

export function ChatList({ side, openId }: { side: Side; openId?: number }): ReactElement {
  const t = useMessageWords();
  const format = useFormat();
  return (
    <Section title={t.chats}>
      <EndlessList
        list={useList(chatSides[side].chats)}
        empty={
          <Empty
            icon={MessageCircle}
            title={t.noChats}
            detail={side === 'user' ? t.noChatsDetail : t.noUserChatsDetail}
          />
        }
      >
        {({ userId, publisherId, name, avatarUrl, lastMessage, unreadCount }) => (
          <Row
            key={`${userId}-${publisherId}`}
            to={side === 'user' ? `/Chat/${publisherId}` : `/Chat/${userId}?as=publisher`}
            lead={<Avatar url={avatarUrl} name={name} />}
            title={name}
            isCurrent={(side === 'user' ? publisherId : userId) === openId}
            detail={lastMessage.content}
            note={format.ago(lastMessage.createdAt)}
            trail={<UnreadBadge count={unreadCount} />}
          />
        )}
      </EndlessList>
    </Section>
  );
}
