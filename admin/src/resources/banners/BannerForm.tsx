import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { FieldRow } from '../../forms/FormCard';
import { SwitchField, TextField, TimeField } from '../../forms/fields';
import { ImageField } from '../../forms/ImageField';
import { RecordPage } from '../../forms/RecordPage';
import { useText } from '../../i18n/use-text';
import { BANNER_RATIO, BannerPreview } from './BannerPreview';

export function BannerForm(): ReactElement {
  const t = useText();
  return (
    <RecordPage
      resource="banners"
      titles={{ create: 'banner.create', edit: 'banner.edit' }}
      defaults={{ isActive: true }}
      preview={<BannerPreview />}
    >
      <TextField source="title" limit={limits.title} isRequired />
      <ImageField source="imageUrl" ratio={BANNER_RATIO} helperText={t('banner.imageHelp')} isRequired />
      <TextField source="link" limit={limits.link} helperText="banner.linkHelp" />
      <FieldRow>
        <TimeField source="startsAt" helperText={t('form.emptyIsNow')} />
        <TimeField source="endsAt" helperText={t('form.emptyIsNever')} />
      </FieldRow>
      <ImageField source="qrCodeImageUrl" />
      <SwitchField source="isActive" label="form.isShown" helperText={false} />
    </RecordPage>
  );
}
