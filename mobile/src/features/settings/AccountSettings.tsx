import { type ApiError, addressOf } from '@plaza/shared-api';
import { useMutation } from '@tanstack/react-query';
import { AtSign, Ban, Download, LogOut, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { API_BASE, api, refresh } from '../../lib/api';
import { saveFile } from '../../lib/browser';
import { askFirst } from '../../lib/confirm';
import { forgetPrivateData } from '../../lib/device-storage';
import { useList } from '../../lib/queries';
import { type Profile, switchUser, updateProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { useForm } from '../../lib/use-form';
import { Button } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import { Check, Form } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { Avatar } from '../../ui/Picture';
import { Row } from '../../ui/Row';
import { Sheet } from '../../ui/Sheet';
import { Empty } from '../../ui/States';
import { BLANK_CONTACT, ContactFields, type ContactValues, toProof } from '../account/ContactFields';
import styles from './settings.module.css';

function ChangeContactSheet({ onClose }: { onClose(): void }): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const changing = useAction(
    (values: ContactValues) => api.changeContact(toProof(values)).then(updateProfile),
    onClose,
  );
  const form = useForm(BLANK_CONTACT, changing.error);
  return (
    <Sheet title={t.changeContact} onClose={onClose}>
      <Form onSubmit={() => changing.mutate(form.values)}>
        <ContactFields form={form} />
        <Button type="submit" look="primary" disabled={changing.isPending}>
          {t.save}
        </Button>
      </Form>
    </Sheet>
  );
}

function BlocksSheet({ onClose }: { onClose(): void }): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const unblocking = useAction((id: number) => api.unblock({ id }));
  return (
    <Sheet isMenu title={t.blocks} onClose={onClose}>
      <EndlessList list={useList('listBlocks')} empty={<Empty isCompact icon={Ban} title={t.noBlocks} />}>
        {({ id, name, avatarUrl }) => (
          <Row
            key={id}
            lead={<Avatar url={avatarUrl} name={name} preset="mediumAvatar" />}
            title={name}
            actions={
              <Button look="plain" onClick={() => unblocking.mutate(id)}>
                {t.unblock}
              </Button>
            }
          />
        )}
      </EndlessList>
    </Sheet>
  );
}

export function PrivacySettings({ profile }: { profile: Profile }): ReactElement {
  const t = useAccountWords();
  const [sheet, setSheet] = useState<'contact' | 'blocks'>();
  const pausing = useAction(
    (isFootprintPaused: boolean) => api.updateProfile({ isFootprintPaused }),
    updateProfile,
  );
  const downloading = useMutation({
    mutationFn: () => api.createDownloadLink(),
    onSuccess: ({ token }) =>
      saveFile('plaza-my-data.json', addressOf(API_BASE, 'downloadMyData', { token })),
  });
  return (
    <>
      <div className={layout.rows}>
        {profile.status === 'active' && (
          <>
            <div className={styles.check}>
              <Check
                value={pausing.isPending ? pausing.variables : profile.isFootprintPaused}
                onChange={pausing.mutate}
              >
                {t.pauseFootprints}
              </Check>
            </div>
            <Row
              icon={AtSign}
              title={t.changeContact}
              detail={profile.maskedContact}
              onClick={() => setSheet('contact')}
            />
            <Row icon={Ban} title={t.blocks} onClick={() => setSheet('blocks')} />
          </>
        )}
        <Row icon={Download} title={t.download} onClick={() => downloading.mutate()} />
      </div>
      {sheet === 'contact' && <ChangeContactSheet onClose={() => setSheet(undefined)} />}
      {sheet === 'blocks' && <BlocksSheet onClose={() => setSheet(undefined)} />}
    </>
  );
}

export function LeavingSettings(): ReactElement {
  const t = useAccountWords();
  const navigate = useNavigate();
  const { mutate: leave } = useMutation({
    mutationFn: (call: () => Promise<null>) => call(),
    onSuccess() {
      forgetPrivateData();
      switchUser(null);
      void navigate('/Home', { replace: true });
    },
    // With no answer it may have happened all the same, and the device must not keep what was private.
    onError({ code, status }: ApiError) {
      if (status === 0 || code === 'NOT_SIGNED_IN') forgetPrivateData();
      if (status === 0) void refresh('getProfile');
    },
  });
  return (
    <div className={layout.rows}>
      <Row
        icon={LogOut}
        title={t.signOut}
        onClick={() =>
          askFirst({
            title: t.signOut,
            detail: t.signOutDetail,
            action: t.signOut,
            onConfirm: () => leave(api.signOut),
          })
        }
      />
      <Row
        icon={Trash2}
        isDanger
        title={t.deleteAccount}
        onClick={() =>
          askFirst({
            title: t.deleteAccount,
            detail: t.deleteAccountDetail,
            action: t.deleteAccount,
            onConfirm: () => leave(api.deleteMyAccount),
          })
        }
      />
    </div>
  );
}
