import { type ImagePreset, imagePresets } from '@plaza/shared-api';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useReasonWords } from '../../i18n/reason';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useCall } from '../../lib/queries';
import { switchUser } from '../../lib/session';
import { useSite } from '../../lib/site';
import { toastSuccess } from '../../lib/toasts';
import { Tag, UnreadBadge } from '../../ui/Badges';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { AppIcon, Avatar, Picture } from '../../ui/Picture';
import { Section } from '../../ui/Section';
import { StarInput } from '../../ui/Stars';
import { Empty, Loading } from '../../ui/States';
import text from '../../ui/text.module.css';

const UNIT_PIXELS = 16;

function SampleAccounts(): ReactElement {
  const t = useAccountWords();
  const navigate = useNavigate();
  const { mutate: signInAs } = useMutation({
    async mutationFn(as: 'user' | 'publisher') {
      await api.demoSignIn({ as });
      switchUser(await api.getProfile());
      await navigate('/My');
    },
  });
  return (
    <Section title={t.sampleAccounts}>
      <div className={layout.card}>
        <Button look="primary" onClick={() => signInAs('user')}>
          {t.asSampleUser}
        </Button>
        <Button onClick={() => signInAs('publisher')}>{t.asSamplePublisher}</Button>
      </div>
    </Section>
  );
}

export function DemoPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords, useReasonWords);
  const [stars, setStars] = useState(4);
  const [nickname, setNickname] = useState('');
  const sample = useCall('listBanners').data?.data[0]?.imageUrl;
  const showToast = (): void => toastSuccess(t.saved);
  return (
    <Page title={t.gallery}>
      {useSite()?.isDemo && <SampleAccounts />}
      <Section title={t.controls}>
        <div className={layout.card}>
          <div className={layout.wrap}>
            <Button look="primary" onClick={showToast}>
              {t.showToast}
            </Button>
            <Button
              look="danger"
              onClick={() => askFirst({ title: t.askMe, action: t.showToast, onConfirm: showToast })}
            >
              {t.askMe}
            </Button>
          </div>
          <Field label={t.nickname} isOptional value={nickname} onChange={setNickname} />
          <StarInput label={t.reviews} value={stars} onChange={setStars} />
          <div className={layout.wrap}>
            <Avatar url={null} name={nickname || t.gallery} />
            <AppIcon url={null} name={nickname || t.gallery} />
            <Tag tone="accent">{t.current}</Tag>
            <Tag tone="warning">{t.held}</Tag>
            <UnreadBadge count={stars} />
          </div>
        </div>
      </Section>
      <Section title={t.states}>
        <div className={layout.rows}>
          <Loading />
          <Empty isCompact title={t.nothingHere} />
        </div>
      </Section>
      <Section title={t.imagePresets}>
        <div className={layout.card}>
          {(Object.entries(imagePresets) as [ImagePreset, number][]).map(([preset, units]) => (
            <figure key={preset} className={layout.tight}>
              <Picture
                url={sample}
                preset={preset}
                width={units * UNIT_PIXELS}
                height={Math.min(units, 6) * UNIT_PIXELS}
              />
              <figcaption className={text.small}>
                <code>{preset}</code> · {units}
              </figcaption>
            </figure>
          ))}
        </div>
      </Section>
    </Page>
  );
}
