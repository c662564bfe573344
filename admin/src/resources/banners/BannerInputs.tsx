import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { InputRow } from '../../forms/FormCard';
import { Translations } from '../../forms/FormSection';
import { ImageInput } from '../../forms/ImageInput';
import { DateTimeInput, SwitchInput, TextInput } from '../../forms/inputs';
import { useText } from '../../i18n/use-text';
import { TitleTranslationInputs } from '../HeadingTranslationInputs';
import { BANNER_RATIO } from './BannerPreview';

export function BannerInputs(): ReactElement {
  const t = useText();
  return (
    <>
      <TextInput source="title" limit={limits.title} isRequired />
      <ImageInput source="imageUrl" ratio={BANNER_RATIO} helperText={t('banner.imageHelp')} isRequired />
      <TextInput source="link" limit={limits.link} helperText="banner.linkHelp" />
      <InputRow>
        <DateTimeInput source="startsAt" helperText={t('form.emptyIsNow')} />
        <DateTimeInput source="endsAt" helperText={t('form.emptyIsNever')} isEnd />
      </InputRow>
      <ImageInput source="qrCodeImageUrl" />
      <SwitchInput source="isActive" label="form.isShown" helperText={false} />
      <Translations sources={['titleZh', 'titleEn', 'imageUrlZh', 'imageUrlEn']}>
        <TitleTranslationInputs />
        <InputRow>
          <ImageInput source="imageUrlZh" ratio={BANNER_RATIO} />
          <ImageInput source="imageUrlEn" ratio={BANNER_RATIO} />
        </InputRow>
      </Translations>
    </>
  );
}
