import { pagePath, type Row as RowOf } from '@plaza/shared-api';
import { LayoutGrid, Newspaper, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCommonWords } from '../../i18n/common';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useTranslated } from '../../i18n/translated';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useChoice } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { useAction } from '../../lib/use-action';
import { IconButton, LinkButton } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { EndlessList } from '../../ui/EndlessList';
import { ModerationNote } from '../../ui/ModerationNote';
import { AppIcon } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import styles from './develop.module.css';

interface ListingProps {
  item: RowOf<'listMyApps'> | RowOf<'listMyPosts'>;
  image: string | null;
  page: string;
  editor: string;
  remove(): Promise<unknown>;
}

function Listing({ item, image, page, editor, remove }: ListingProps): ReactElement {
  const t = useWords(useCommonWords, useDevelopWords);
  const navigate = useNavigate();
  const deleting = useAction(remove);
  const translated = useTranslated();
  const title = 'applicationId' in item ? translated(item, 'title') : item.title;
  const { isPublic } = item;
  return (
    <div>
      <Row
        to={isPublic ? page : editor}
        lead={<AppIcon url={image} name={title} />}
        title={title}
        note={isPublic ? `${t.likes} ${item.likeCount} · ${t.comments} ${item.commentCount}` : t.hidden}
        actions={
          <>
            <IconButton icon={Pencil} label={t.editNamed(title)} onClick={() => navigate(editor)} />
            <IconButton
              icon={Trash2}
              label={t.deleteNamed(title)}
              onClick={() =>
                askFirst({ title: t.deleteNamed(title), action: t.delete, onConfirm: deleting.mutate })
              }
            />
          </>
        }
      />
      <div className={styles.note}>
        <ModerationNote item={item} />
      </div>
    </div>
  );
}

export function MyAppsAndPosts(): ReactElement {
  const t = useWords(useCommonWords, useDevelopWords);
  const [tab, setTab] = useChoice('tab', ['apps', 'posts']);
  const apps = useList('listMyApps', tab === 'apps' && {});
  const posts = useList('listMyPosts', tab === 'posts' && {});
  return (
    <>
      <Choices
        look="tabs"
        label={t.listings}
        value={tab}
        onChange={setTab}
        options={[
          ['apps', t.apps],
          ['posts', t.posts],
        ]}
      />
      <LinkButton look="primary" icon={Plus} to={tab === 'apps' ? '?app=new' : '/UserContent'}>
        {tab === 'apps' ? t.addApp : t.writePost}
      </LinkButton>
      {tab === 'apps' ? (
        <EndlessList list={apps} empty={<Empty isCompact icon={LayoutGrid} title={t.noApps} />}>
          {(app) => (
            <Listing
              key={app.applicationId}
              item={app}
              image={app.imageUrl}
              page={pagePath('app', app.applicationId)}
              editor={`?app=${app.applicationId}`}
              remove={() => api.deleteMyApp({ applicationId: app.applicationId })}
            />
          )}
        </EndlessList>
      ) : (
        <EndlessList list={posts} empty={<Empty isCompact icon={Newspaper} title={t.noPosts} />}>
          {(post) => (
            <Listing
              key={post.id}
              item={post}
              image={post.images[0] ?? null}
              page={pagePath('content', post.id)}
              editor={`/UserContent?id=${post.id}`}
              remove={() => api.deletePost({ id: post.id })}
            />
          )}
        </EndlessList>
      )}
    </>
  );
}
