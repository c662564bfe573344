import { Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { type Language, REFERENCE_VIEWPORT_WIDTH } from '@plaza/shared-api';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useLanguage, useText } from '../i18n/use-text';
import { Section } from './Page';

/** A column as wide as a phone. */
export function PhoneFrame({ action, children }: { action?: ReactNode; children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <Section title={t('form.preview')} action={action}>
      <Stack
        spacing={1.5}
        sx={{
          width: REFERENCE_VIEWPORT_WIDTH,
          maxWidth: '100%',
          p: 2,
          mx: 'auto',
          border: 1,
          borderColor: 'divider',
          borderRadius: 3,
          bgcolor: 'background.default',
        }}
      >
        {children}
      </Stack>
    </Section>
  );
}

/** A phone whose reader's language can be chosen. It starts in the console's. */
export function BilingualPhoneFrame({
  children,
}: {
  children: (language: Language) => ReactNode;
}): ReactElement {
  const t = useText();
  const own = useLanguage();
  const [chosen, setChosen] = useState<Language>();
  const language = chosen ?? own;
  const choice = (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label={t('form.previewLanguage')}
      value={language}
      onChange={(_, next: Language | null) => next && setChosen(next)}
    >
      <ToggleButton value="zh-CN">{t('field.chinese')}</ToggleButton>
      <ToggleButton value="en">{t('field.english')}</ToggleButton>
    </ToggleButtonGroup>
  );
  return <PhoneFrame action={choice}>{children(language)}</PhoneFrame>;
}
