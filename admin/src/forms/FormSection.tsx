import AddIcon from '@mui/icons-material/AddOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { FieldName, TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import { Muted } from '../ui/text';

interface FormSectionProps {
  title: TextKey;
  help?: TextKey;
  action?: ReactNode;
  children: ReactNode;
}

/** A group of inputs below a form's first ones. */
export function FormSection({ title, help, action, children }: FormSectionProps): ReactElement {
  const t = useText();
  return (
    <Box component="section" sx={{ mt: 1, pt: 2, pb: 0.5, borderTop: 1, borderColor: 'divider' }}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2, mb: 1 }}>
        <div>
          <Typography variant="h2">{t(title)}</Typography>
          {help && <Muted>{t(help)}</Muted>}
        </div>
        {action}
      </Stack>
      {children}
    </Box>
  );
}

interface TranslationsProps {
  /** The inputs inside. It opens by itself once one has a value, from the record or a draft. */
  sources: FieldName[];
  children: ReactNode;
}

/** Out of the way on a site that writes in one language. */
export function Translations({ sources, children }: TranslationsProps): ReactElement {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const hasValue = useWatch({ name: sources }).some(Boolean);
  if (hasValue && !isOpen) setIsOpen(true);
  return (
    <FormSection
      title="translations.title"
      help="translations.help"
      action={
        !hasValue && (
          <Button
            startIcon={!isOpen && <AddIcon />}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
            sx={{ flex: 'none' }}
          >
            {t(isOpen ? 'translations.fold' : 'translations.add')}
          </Button>
        )
      }
    >
      {isOpen && children}
    </FormSection>
  );
}
