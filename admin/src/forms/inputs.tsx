import { fitsLength, type Pair, textIn } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import {
  PasswordInput as AdminPasswordInput,
  TextInput as AdminTextInput,
  BooleanInput,
  CheckboxGroupInput,
  minValue,
  SelectInput,
  TextArrayInput,
  type Validator,
} from 'react-admin';
import { type Group, keysIn, type TextKey } from '../i18n/dictionary';
import { useLanguage, useText } from '../i18n/use-text';
import type { Fields } from '../providers/changed-fields';
import { type InputProps, inputProps } from './input-props';
import { OptionalSelect } from './OptionalSelect';

export { DateTimeInput } from './DateTimeInput';

const within =
  (max: number): Validator =>
  (value: string | null) =>
    fitsLength(value?.trim() ?? '', max) ? undefined : { message: 'ra.validation.maxLength', args: { max } };

type TextInputProps = InputProps & {
  limit?: number;
  rows?: number;
  autoComplete?: string;
  autoFocus?: boolean;
};

export function TextInput({
  limit,
  rows,
  autoComplete = 'off',
  autoFocus,
  ...field
}: TextInputProps): ReactElement {
  const lines = rows ? { multiline: true, minRows: rows, maxRows: 16 } : {};
  return (
    <AdminTextInput
      {...inputProps(field, ...(limit ? [within(limit)] : []))}
      {...lines}
      autoComplete={autoComplete}
      autoFocus={autoFocus}
    />
  );
}

type PasswordInputProps = InputProps & {
  /** Drafts leave a password out by its name. */
  source: 'password' | `${string}Password`;
  autoComplete?: string;
  validate?: (value: string, values: Fields) => TextKey | undefined;
};

export function PasswordInput({
  autoComplete = 'new-password',
  validate,
  ...field
}: PasswordInputProps): ReactElement {
  return (
    <AdminPasswordInput {...inputProps(field, ...(validate ? [validate] : []))} autoComplete={autoComplete} />
  );
}

export function SwitchInput(field: InputProps): ReactElement {
  return <BooleanInput {...inputProps(field)} />;
}

/** Texts that are typed one after another. */
export function TextListInput({ max, ...field }: InputProps & { max: number }): ReactElement {
  const fits: Validator = (texts: string[] | null) =>
    texts && texts.length > max ? { message: 'form.tooMany', args: { max } } : undefined;
  return <TextArrayInput {...inputProps(field, fits)} autoSelect />;
}

/**
 * Every text of a group, or just these, or values that the contract names for both clients.
 * A text's name within its group is the value that it stands for.
 */
export type Choices = Group | readonly TextKey[] | Record<string, Pair>;

const areKeys = (choices: Choices): choices is readonly TextKey[] => Array.isArray(choices);

export function useChoices(choices: Choices): { id: string; name: string }[] {
  const t = useText();
  const language = useLanguage();
  const given = typeof choices === 'string' ? keysIn(choices) : choices;
  return areKeys(given)
    ? given.map((key) => ({ id: key.slice(key.indexOf('.') + 1), name: t(key) }))
    : Object.entries(given).map(([id, names]) => ({ id, name: textIn(language, names) }));
}

export function ChoiceInput({
  choices,
  emptyText,
  ...field
}: InputProps & { choices: Choices; emptyText?: TextKey }): ReactElement {
  const props = { ...inputProps(field), choices: useChoices(choices) };
  return field.isRequired ? <SelectInput {...props} /> : <OptionalSelect {...props} emptyText={emptyText} />;
}

export function CheckboxesInput({ choices, ...field }: InputProps & { choices: Choices }): ReactElement {
  return (
    <CheckboxGroupInput {...inputProps(field)} choices={useChoices(choices)} options={{ size: 'small' }} />
  );
}

const WHOLE_NUMBER = /^(?!-0$)-?\d{1,15}$/;

/** A text field, because the browser's own reports "1e" or "-" as an empty one, and a wheel changes it. */
export function WholeNumberInput({ min, ...field }: InputProps & { min?: number }): ReactElement {
  const isWhole: Validator = (value) => (!value || typeof value === 'number' ? undefined : 'form.notWhole');
  return (
    <AdminTextInput
      {...inputProps(field, isWhole, ...(min === undefined ? [] : [minValue(min)]))}
      parse={(text: string) => (WHOLE_NUMBER.test(text) ? Number(text) : text || null)}
      autoComplete="off"
    />
  );
}
