import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { InputRow } from '../../forms/FormCard';
import { ImageInput } from '../../forms/ImageInput';
import { ChoiceInput, TextInput } from '../../forms/inputs';
import { MarkdownInput } from '../../forms/MarkdownInput';

export function PublisherInputs(): ReactElement {
  return (
    <>
      <InputRow>
        <TextInput source="name" limit={limits.name} isRequired />
        <ChoiceInput source="type" choices="publisherType" isRequired />
      </InputRow>
      <TextInput source="summary" rows={2} limit={limits.summary} />
      <MarkdownInput source="description" />
      <InputRow>
        <TextInput source="website" limit={limits.link} />
        <TextInput source="appLink" limit={limits.link} />
      </InputRow>
      <ImageInput source="avatarUrl" />
    </>
  );
}
