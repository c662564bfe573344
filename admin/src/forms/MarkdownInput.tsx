import { Box, Button } from '@mui/material';
import { limits } from '@plaza/shared-api';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { Formatted } from '../ui/Formatted';
import { Muted } from '../ui/text';
import { type InputProps, inputProps } from './input-props';
import { TextInput } from './inputs';

/** It may open behind the bar with the form's buttons. */
const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

function Preview({ source }: { source: string }): ReactElement {
  const t = useText();
  const text: string | null | undefined = useDeferredValue(useWatch({ name: source }));
  return (
    <Box
      ref={reveal}
      role="note"
      // It scrolls, so the keyboard must reach it.
      tabIndex={0}
      sx={{
        p: 1.5,
        mb: 1.5,
        maxHeight: 360,
        scrollMarginBottom: 72,
        overflowY: 'auto',
        typography: 'body1',
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      {text?.trim() ? <Formatted text={text} /> : <Muted>{t('markdown.empty')}</Muted>}
    </Box>
  );
}

/** The preview opens beneath the text and follows it, so an error on the input is never out of sight. */
export function MarkdownInput({
  limit = limits.description,
  rows = 4,
  ...field
}: InputProps & { limit?: number; rows?: number }): ReactElement {
  const t = useText();
  const label = useTranslate()(inputProps(field).label);
  const [isPreviewed, setIsPreviewed] = useState(false);
  return (
    <div>
      <Box sx={{ position: 'relative', '& .MuiFormHelperText-root': { mr: 12, mb: 0.5 } }}>
        <TextInput {...field} limit={limit} rows={rows} helperText="markdown.help" />
        <Button
          size="small"
          title={label}
          aria-expanded={isPreviewed}
          onClick={() => setIsPreviewed(!isPreviewed)}
          sx={{ position: 'absolute', right: 0, bottom: 4, py: 0.125 }}
        >
          {t(isPreviewed ? 'markdown.hidePreview' : 'markdown.preview')}
        </Button>
      </Box>
      {isPreviewed && <Preview source={field.source} />}
    </div>
  );
}
