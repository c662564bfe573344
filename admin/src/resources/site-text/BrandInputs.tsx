import { InputAdornment } from '@mui/material';
import { DEFAULT_ACCENT, isInAppPath, limits, normalizeLink } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import {
  TextInput as AdminTextInput,
  ArrayInput,
  required,
  SimpleFormIterator,
  type Validator,
} from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { FormSection } from '../../forms/FormSection';
import { inputProps } from '../../forms/input-props';
import { TextInput } from '../../forms/inputs';
import { useText } from '../../i18n/use-text';

/** Typed as a code from a style guide, or picked. Empty gives the default. */
export function AccentInput(): ReactElement {
  const t = useText();
  const { setValue } = useFormContext();
  const typed: string | null = useWatch({ name: 'accentColor' });
  const picker = (
    <InputAdornment position="start">
      <input
        type="color"
        aria-label={t('brand.pickColor')}
        value={typed && /^#[0-9a-f]{6}$/i.test(typed) ? typed : DEFAULT_ACCENT}
        onChange={({ target }) =>
          setValue('accentColor', target.value, { shouldDirty: true, shouldValidate: true })
        }
        style={{ width: 28, height: 28, padding: 0, border: 0, background: 'none', cursor: 'pointer' }}
      />
    </InputAdornment>
  );
  return (
    <AdminTextInput
      {...inputProps({ source: 'accentColor', helperText: t('brand.accentHelp') })}
      placeholder={DEFAULT_ACCENT}
      autoComplete="off"
      slotProps={{ input: { startAdornment: picker } }}
    />
  );
}

const isDestination: Validator = (url: string) =>
  isInAppPath(url.trim()) || normalizeLink(url) ? undefined : 'brand.wrongLink';

export function FooterLinksInput(): ReactElement {
  const links: unknown[] | undefined = useWatch({ name: 'footerLinks' });
  return (
    <FormSection title="field.footerLinks" help="brand.footerHelp">
      <ArrayInput source="footerLinks" label={false}>
        <SimpleFormIterator inline disableClear disableAdd={(links?.length ?? 0) >= limits.footerLinks}>
          <TextInput source="names.zh-CN" label="brand.chineseName" isRequired limit={limits.name} />
          <TextInput source="names.en" label="brand.englishName" isRequired limit={limits.name} />
          <AdminTextInput
            source="url"
            label="field.url"
            validate={[required(), isDestination]}
            autoComplete="off"
          />
        </SimpleFormIterator>
      </ArrayInput>
    </FormSection>
  );
}
