import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { InputRow } from '../../forms/FormCard';
import { Translations } from '../../forms/FormSection';
import { SwitchInput, TextInput } from '../../forms/inputs';
import { HeadingTranslationInputs, headingTranslations } from '../HeadingTranslationInputs';
import { CollectionAppsInput } from './CollectionAppsInput';

export function CollectionInputs(): ReactElement {
  return (
    <>
      <TextInput source="title" limit={limits.title} isRequired />
      <TextInput source="summary" rows={2} limit={limits.summary} />
      <InputRow>
        <SwitchInput source="isActive" label="form.isShown" helperText={false} />
        <SwitchInput source="isOnHome" helperText={false} />
      </InputRow>
      <Translations sources={headingTranslations}>
        <HeadingTranslationInputs />
      </Translations>
      <CollectionAppsInput />
    </>
  );
}
