import { Typography } from '@mui/material';
import { limits } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import type { TransformData } from 'react-admin';
import { EditPage } from '../../forms/EditPage';
import { InputRow } from '../../forms/FormCard';
import { ImageInput } from '../../forms/ImageInput';
import { TextInput } from '../../forms/inputs';
import { MarkdownInput } from '../../forms/MarkdownInput';
import type { FieldName } from '../../i18n/dictionary';
import { useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { changedFields } from '../../providers/changed-fields';
import { AccentInput, FooterLinksInput } from './BrandInputs';

const PAGES = ['about', 'privacyPolicy', 'userAgreement'] as const;

/** "Save anyway" sends no version. A text travels in both languages, so an untouched one must be the colleague's. */
const keepOtherLanguage: TransformData = async (values, { previousData } = { previousData: {} }) => {
  if (values.version !== undefined) return values;
  const changes = changedFields(values, previousData);
  const latest = await api.getSiteText();
  const merged = (['names', ...PAGES] as const)
    .filter((name) => name in changes)
    .map((name) => [name, { ...latest[name], ...changedFields(values[name], previousData[name]) }]);
  return { ...values, ...Object.fromEntries(merged), version: latest.version };
};

interface InBothLanguagesProps {
  source: FieldName;
  limit: number;
  Input: typeof TextInput | typeof MarkdownInput;
}

function InBothLanguages({ source, limit, Input }: InBothLanguagesProps): ReactElement {
  const t = useText();
  return (
    <fieldset style={{ border: 0, margin: 0, padding: 0, minWidth: 0 }}>
      <Typography component="legend" variant="h2" sx={{ p: 0, mb: 0.5 }}>
        {t(`field.${source}`)}
      </Typography>
      <InputRow>
        <Input source={`${source}.zh-CN`} label="field.chinese" isRequired limit={limit} />
        <Input source={`${source}.en`} label="field.english" isRequired limit={limit} />
      </InputRow>
    </fieldset>
  );
}

export function SiteTextPage(): ReactElement {
  const t = useText();
  return (
    <EditPage title="screen.site-text" transform={keepOtherLanguage} isSingleton>
      <InBothLanguages source="names" limit={limits.name} Input={TextInput} />
      <ImageInput source="logoUrl" ratio={2} isWhole helperText={t('brand.logoHelp')} />
      <AccentInput />
      <InputRow>
        <TextInput source="supportContact" limit={limits.bio} />
        <TextInput source="filingNumber" limit={limits.name} />
      </InputRow>
      <FooterLinksInput />
      {PAGES.map((source) => (
        <InBothLanguages key={source} source={source} limit={limits.legalPage} Input={MarkdownInput} />
      ))}
    </EditPage>
  );
}
