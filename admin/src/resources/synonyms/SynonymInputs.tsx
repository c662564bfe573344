import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { TextInput, TextListInput } from '../../forms/inputs';

export function SynonymInputs(): ReactElement {
  return (
    <>
      <TextInput source="term" limit={limits.keyword} helperText="synonym.termHelp" isRequired />
      <TextListInput
        source="meanings"
        max={limits.synonymMeanings}
        helperText="synonym.meaningsHelp"
        isRequired
      />
    </>
  );
}
