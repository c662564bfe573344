import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { InputRow } from '../forms/FormCard';
import { TextInput } from '../forms/inputs';
import type { FieldName } from '../i18n/dictionary';

export const headingTranslations: FieldName[] = ['titleZh', 'titleEn', 'summaryZh', 'summaryEn'];

export function TitleTranslationInputs(): ReactElement {
  return (
    <InputRow>
      <TextInput source="titleZh" limit={limits.title} />
      <TextInput source="titleEn" limit={limits.title} />
    </InputRow>
  );
}

/** A title and a summary, in Chinese and in English. */
export function HeadingTranslationInputs(): ReactElement {
  return (
    <>
      <TitleTranslationInputs />
      <InputRow>
        <TextInput source="summaryZh" rows={2} limit={limits.summary} />
        <TextInput source="summaryEn" rows={2} limit={limits.summary} />
      </InputRow>
    </>
  );
}
