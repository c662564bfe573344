import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { useText } from '../i18n/use-text';
import { Section } from '../ui/Page';
import { Muted } from '../ui/text';

/** Shown while the site has no apps. */
export function FirstApps(): ReactNode {
  const t = useText();
  const { total } = useGetList('applications', {
    pagination: { page: 1, perPage: 1 },
    sort: { field: 'id', order: 'DESC' },
  });
  return (
    total === 0 && (
      <Section title={t('import.firstTitle')}>
        <Muted>{t('import.firstHelp')}</Muted>
        <Stack direction="row" sx={{ gap: 1 }}>
          <Button variant="contained" startIcon={<UploadIcon />} component={Link} to="/applications/import">
            {t('import.firstAction')}
          </Button>
        </Stack>
      </Section>
    )
  );
}
