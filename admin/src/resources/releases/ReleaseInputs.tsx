import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { TextInput as AdminTextInput, type Validator } from 'react-admin';
import { useFormState } from 'react-hook-form';
import { InputRow } from '../../forms/FormCard';
import { Translations } from '../../forms/FormSection';
import { TextInput } from '../../forms/inputs';
import { MarkdownInput } from '../../forms/MarkdownInput';
import { type ReleaseValues, today } from './release-values';

function DayInput(): ReactElement {
  const stored = useFormState<ReleaseValues>().defaultValues?.releasedAt;
  // The browser reports a half-typed date as an empty one, so an empty one is refused.
  const isPastDay: Validator = (day: string | null) => {
    if (!day) return 'release.noDay';
    return day === stored || Date.parse(day) <= Date.parse(today()) ? undefined : 'release.laterDay';
  };
  return (
    <AdminTextInput
      source="releasedAt"
      label="field.releasedAt"
      type="date"
      validate={isPastDay}
      isRequired
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: today() } }}
    />
  );
}

export function ReleaseInputs(): ReactElement {
  return (
    <>
      <InputRow>
        <TextInput source="version" limit={limits.version} isRequired />
        <DayInput />
      </InputRow>
      <MarkdownInput source="notes" />
      <Translations sources={['notesZh', 'notesEn']}>
        <MarkdownInput source="notesZh" rows={3} />
        <MarkdownInput source="notesEn" rows={3} />
      </Translations>
    </>
  );
}
