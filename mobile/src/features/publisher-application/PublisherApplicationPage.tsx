import { limits, type Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDetailWords } from '../../i18n/detail';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { api, queryClient } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useLeaveFor } from '../../lib/navigation';
import { callOptions, useCall } from '../../lib/queries';
import { updateProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { useDraftForm } from '../../lib/use-draft-form';
import { useUploads } from '../../lib/use-uploads';
import { Button, LinkButton } from '../../ui/Button';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import { ImagePicker } from '../../ui/ImagePicker';
import layout from '../../ui/layout.module.css';
import { MarkdownField } from '../../ui/MarkdownField';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import {
  isEditDismissed,
  type PublisherApplication,
  PublisherApplicationStatus,
  useMyPublisherApplication,
} from './PublisherApplicationStatus';
import { PublisherTypeChoice } from './PublisherTypeChoice';

function PublisherApplicationForm({
  publisherApplication,
  published,
}: {
  publisherApplication: PublisherApplication | null;
  /** Starts from the public details, in place of the last submission. */
  published?: Output<'getPublisher'>;
}): ReactElement {
  const t = useWords(useDetailWords, useDevelopWords);
  const { name, summary, description, website, appLink, type, avatarUrl } =
    published ?? publisherApplication ?? {};
  const form = useDraftForm({
    name: 'publisherApplication',
    saved: {
      name: name ?? '',
      summary: summary ?? '',
      description: description ?? '',
      website: website ?? '',
      appLink: appLink ?? '',
      type: type ?? 'personal',
      avatarUrl: avatarUrl ?? null,
    },
    // The call always needs a name and a summary, and takes what is left out from the last submission.
    send: ({ values, changes }, once) =>
      api.applyAsPublisher(
        published ? values : { name: values.name, summary: values.summary, ...changes },
        once,
      ),
    onDone(submitted) {
      queryClient.setQueryData(callOptions('getMyApplication').queryKey, submitted);
      window.scrollTo(0, 0);
    },
  });
  const logo = useUploads(form, 'avatarUrl', 1);
  return (
    <div className={layout.card}>
      <DraftForm
        form={form}
        action={publisherApplication?.status === 'rejected' && !published ? t.resubmit : t.submit}
        isReady={logo.isSettled}
      >
        <PublisherTypeChoice {...form.bind('type')} />
        <Field label={t.name} limit={limits.name} {...form.bind('name')} />
        <Field label={t.summary} rows={2} limit={limits.summary} {...form.bind('summary')} />
        <ImagePicker label={t.logo} uploads={logo} />
        <MarkdownField label={t.description} rows={4} {...form.bind('description')} />
        <Field
          label={t.website}
          isOptional
          inputMode="url"
          placeholder="example.com"
          {...form.bind('website')}
        />
        <Field label={t.appLink} isOptional inputMode="url" {...form.bind('appLink')} />
      </DraftForm>
    </div>
  );
}

function FormFromPublished({
  publisherApplication,
}: {
  publisherApplication: PublisherApplication;
}): ReactElement {
  return (
    <Loaded query={useCall('getPublisher', { id: publisherApplication.id })}>
      {(published) => (
        <PublisherApplicationForm publisherApplication={publisherApplication} published={published} />
      )}
    </Loaded>
  );
}

function DeletePublisher({ id }: { id: number }): ReactElement {
  const t = useWords(useCommonWords, useDevelopWords);
  const leaveFor = useLeaveFor();
  const deleting = useAction(
    () => api.deletePublisher({ id }),
    () => {
      updateProfile({ publisherId: null, isDevMode: false });
      leaveFor('/My/user');
    },
  );
  return (
    <Button
      look="danger"
      onClick={() =>
        askFirst({
          title: t.deletePublisher,
          detail: t.deletePublisherDetail,
          action: t.delete,
          onConfirm: deleting.mutate,
        })
      }
    >
      {t.deletePublisher}
    </Button>
  );
}

export function PublisherApplicationPage(): ReactElement {
  const t = useDevelopWords();
  const query = useMyPublisherApplication();
  return (
    <Page title={query.data?.isPublic ? t.publisherDetails : t.becomePublisher}>
      <Loaded query={query}>
        {(publisherApplication) => (
          <>
            {publisherApplication ? (
              <PublisherApplicationStatus publisherApplication={publisherApplication} />
            ) : (
              <p className={text.muted}>{t.pitch}</p>
            )}
            {publisherApplication?.isPublic && <LinkButton to="/My/develop">{t.developerHome}</LinkButton>}
            {publisherApplication && isEditDismissed(publisherApplication) ? (
              <FormFromPublished publisherApplication={publisherApplication} />
            ) : (
              publisherApplication?.status !== 'suspended' && (
                <PublisherApplicationForm
                  key={publisherApplication?.reviewNote}
                  publisherApplication={publisherApplication}
                />
              )
            )}
            {publisherApplication &&
              (publisherApplication.isPublic ||
                (publisherApplication.kind === 'new' && publisherApplication.status !== 'suspended')) && (
                <DeletePublisher id={publisherApplication.id} />
              )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
