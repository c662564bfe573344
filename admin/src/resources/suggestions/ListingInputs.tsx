import { Box } from '@mui/material';
import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { InputRow } from '../../forms/FormCard';
import { ImageInput } from '../../forms/ImageInput';
import { SwitchInput, TextInput } from '../../forms/inputs';
import { RecordInput } from '../../forms/RecordInput';
import { HeadingTranslationInputs } from '../HeadingTranslationInputs';
import { FillFromLink } from '../upkeep/FillFromLink';

/** The few fields of an app that a suggestion is about. The rest are in the app's own form. */
export function ListingInputs({ isTranslated }: { isTranslated: boolean }): ReactElement {
  return (
    <Box sx={{ maxHeight: '50dvh', overflowY: 'auto', pt: 1, mb: 1 }}>
      <InputRow>
        <TextInput source="title" limit={limits.title} isRequired autoFocus />
        <TextInput source="link" limit={limits.link} isRequired />
      </InputRow>
      <FillFromLink />
      <InputRow>
        <RecordInput source="categoryId" from="categories" isRequired />
        <SwitchInput source="isActive" label="form.isShown" helperText={false} />
      </InputRow>
      <InputRow>
        <TextInput source="summary" rows={3} limit={limits.summary} helperText="suggestion.acceptHelp" />
        <ImageInput source="imageUrl" label="field.icon" />
      </InputRow>
      {isTranslated && <HeadingTranslationInputs />}
    </Box>
  );
}
