import FillIcon from '@mui/icons-material/AutoFixHighOutlined';
import { Alert, Box, Button, Stack } from '@mui/material';
import { normalizeLink } from '@plaza/shared-api';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useSubmitHold } from '../../forms/submit-hold';
import { useLanguage, useText } from '../../i18n/use-text';
import { quietApi } from '../../providers/api';
import { messageOf } from '../../providers/failures';
import { Muted, Prose } from '../../ui/text';

const labels = { title: 'field.title', summary: 'field.summary', imageUrl: 'field.icon' } as const;
type Fillable = keyof typeof labels;
const fillable = Object.keys(labels) as Fillable[];

/** Fills the app form's empty fields from its link. Where a text is there already, it only offers the page's. */
export function FillFromLink(): ReactElement {
  const t = useText();
  const language = useLanguage();
  const { getValues, setValue } = useFormContext();
  const [link, title, summary] = useWatch({ name: ['link', 'title', 'summary'] });
  const put = (name: Fillable, value: string | null): void =>
    setValue(name, value, { shouldDirty: true, shouldValidate: true });

  const read = useMutation({
    meta: useSubmitHold(),
    async mutationFn(asked: string) {
      const page = await quietApi.readLink({ link: asked, withIcon: !getValues('imageUrl') });
      // Judged now, since typing may have gone on during the wait.
      const filled =
        getValues('link') === asked ? fillable.filter((name) => page[name] && !getValues(name)?.trim()) : [];
      for (const name of filled) put(name, page[name]);
      return { page, filled };
    },
  });
  const { data, error } = read.variables === link ? read : { data: undefined, error: null };
  const typed = { title, summary };
  const offers = (['title', 'summary'] as const).filter(
    (name) => data?.page[name] && !data.filled.includes(name) && data.page[name] !== typed[name],
  );
  const fields = new Intl.ListFormat(language).format(data?.filled.map((name) => t(labels[name])) ?? []);

  return (
    <Stack sx={{ gap: 1, mt: -1, mb: 2 }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
        <Button
          variant="outlined"
          size="small"
          startIcon={<FillIcon />}
          disabled={!normalizeLink(link ?? '') || read.isPending}
          onClick={() => read.mutate(link)}
          sx={{ flex: 'none' }}
        >
          {t(read.isPending ? 'fill.busy' : 'fill.button')}
        </Button>
        <div role="status">
          <Muted>{data ? t(fields ? 'fill.done' : 'fill.nothing', { fields }) : t('fill.help')}</Muted>
        </div>
      </Stack>
      {error && <Alert severity="warning">{messageOf(error)}</Alert>}
      {offers.length > 0 && (
        <Box sx={{ px: 1.5, py: 1, bgcolor: 'action.hover', borderRadius: 1, typography: 'body2' }}>
          <Muted>{t('fill.differs')}</Muted>
          {offers.map((name) => (
            <Stack key={name} direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
              <Box sx={{ flex: '0 0 64px', fontWeight: 600 }}>{t(labels[name])}</Box>
              <Prose lines={3}>{data?.page[name]}</Prose>
              <Button
                size="small"
                onClick={() => put(name, data?.page[name] ?? null)}
                sx={{ ml: 'auto', flex: 'none' }}
              >
                {t('fill.use')}
              </Button>
            </Stack>
          ))}
        </Box>
      )}
    </Stack>
  );
}
