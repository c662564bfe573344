import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { api } from '../../lib/api';
import { useGoBack } from '../../lib/navigation';
import { updateProfile, useProfileQuery } from '../../lib/session';
import { toastSuccess } from '../../lib/toasts';
import { useDraftForm } from '../../lib/use-draft-form';
import { useUploads } from '../../lib/use-uploads';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import { ImagePicker } from '../../ui/ImagePicker';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { NicknameField } from '../account/NicknameField';

export function EditProfilePage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  // As the server gave it: it takes back an upload's path, and not the full address.
  const profile = useProfileQuery().data;
  const goBack = useGoBack('/My/user');
  const form = useDraftForm({
    name: 'profile',
    saved: {
      nickname: profile?.nickname ?? '',
      bio: profile?.bio ?? '',
      avatarUrl: profile?.avatarUrl ?? null,
    },
    send: ({ changes }) => api.updateProfile(changes),
    onDone(saved) {
      updateProfile(saved);
      toastSuccess(t.saved);
      goBack();
    },
  });
  const avatar = useUploads(form, 'avatarUrl', 1);
  return (
    <Page width="form" title={t.editProfile}>
      <div className={layout.card}>
        <DraftForm form={form} action={t.save} isReady={avatar.isSettled}>
          <ImagePicker label={t.avatar} uploads={avatar} />
          <NicknameField {...form.bind('nickname')} />
          <Field label={t.bio} isOptional rows={3} limit={limits.bio} {...form.bind('bio')} />
        </DraftForm>
      </div>
    </Page>
  );
}
