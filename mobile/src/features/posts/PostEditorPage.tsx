import { limits, type Output, pagePath } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { quietApi } from '../../lib/api';
import { toId, useLeaveFor, useParam } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { useEditForm, type Versioned } from '../../lib/use-edit-form';
import { useUploads } from '../../lib/use-uploads';
import { EditForm } from '../../ui/EditForm';
import { Field } from '../../ui/Field';
import { ImageGrid } from '../../ui/Gallery';
import { ImagePicker } from '../../ui/ImagePicker';
import layout from '../../ui/layout.module.css';
import { MarkdownField } from '../../ui/MarkdownField';
import { ModerationNote } from '../../ui/ModerationNote';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { PublishersOnly } from '../publisher-application/PublishersOnly';

type Post = Output<'getMyPost'>;

const versioned = (post?: Post): Versioned<{ title: string; content: string; images: string[] }> => ({
  version: post?.version ?? 0,
  values: { title: post?.title ?? '', content: post?.content ?? '', images: post?.images ?? [] },
});

function PostForm({ post }: { post?: Post }): ReactElement {
  const t = useWords(useCommonWords, useDevelopWords);
  const leaveFor = useLeaveFor();
  const form = useEditForm({
    name: `post.${post?.id ?? 'new'}`,
    known: versioned(post),
    reread: async () => versioned(post && (await quietApi.getMyPost({ id: post.id }))),
    send: ({ values, changes, version }, once) =>
      post ? quietApi.updatePost({ id: post.id, version, ...changes }) : quietApi.createPost(values, once),
    onDone: ({ id, isPublic }) => leaveFor(isPublic ? pagePath('content', id) : '/My/develop?tab=posts'),
  });
  const { saved } = form;
  const images = useUploads(form, 'images', limits.imageCount);
  return (
    <div className={layout.card}>
      {post && <ModerationNote item={post} />}
      <EditForm
        form={form}
        latest={{
          title: [t.title, saved.title],
          content: [t.text, saved.content],
          images: [t.images, saved.images.length > 0 && <ImageGrid images={saved.images} />],
        }}
        action={post ? t.save : t.publish}
        isReady={images.isSettled}
      >
        <Field label={t.title} limit={limits.title} {...form.bind('title')} />
        <MarkdownField label={t.text} rows={8} hint={t.draftKept} {...form.bind('content')} />
        <ImagePicker label={t.images} uploads={images} />
      </EditForm>
    </div>
  );
}

function ExistingPost({ id }: { id: number }): ReactElement {
  return (
    <Loaded query={useCall('getMyPost', { id })}>{(post) => <PostForm key={post.id} post={post} />}</Loaded>
  );
}

export function PostEditorPage(): ReactElement {
  const t = useDevelopWords();
  const id = toId(useParam('id')[0]);
  return (
    <Page title={id ? t.editPost : t.writePost}>
      <PublishersOnly>{() => (id ? <ExistingPost id={id} /> : <PostForm />)}</PublishersOnly>
    </Page>
  );
}
