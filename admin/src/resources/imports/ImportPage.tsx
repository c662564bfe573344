import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, LinearProgress, Stack } from '@mui/material';
import { limits } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { FileButton } from '../../forms/FileButton';
import { useLanguage, useNotice, useText } from '../../i18n/use-text';
import { DownloadMenu } from '../../lists/DownloadMenu';
import { Page, Section } from '../../ui/Page';
import { Muted } from '../../ui/text';
import { ImportPreview } from './ImportPreview';
import { useImport } from './use-import';

const MAX_MEGABYTES = limits.importBytes / 1024 / 1024;

export function ImportPage(): ReactElement {
  const t = useText();
  const notice = useNotice();
  const language = useLanguage();
  const { job, error, work, upload, recheck, apply } = useImport();
  const [fileName, setFileName] = useState<string>();

  function take([file]: File[]): void {
    if (!file) return;
    if (file.size > limits.importBytes) {
      notice('import.tooLarge', { type: 'error', messageArgs: { megabytes: MAX_MEGABYTES } });
      return;
    }
    setFileName(file.name);
    upload(file);
  }

  return (
    <Page
      title={t('import.title')}
      subtitle={t('import.help')}
      back="/applications"
      actions={<DownloadMenu label="import.template" call="getImportTemplate" query={{ language }} />}
    >
      <Stack spacing={2} sx={{ maxWidth: 1000 }}>
        <Stack>
          <FileButton
            accept=".csv,.tsv,.txt,.xlsx,.json,.yml,.yaml,.html,.htm,.md,.markdown,.zip"
            inputLabel={t('import.file')}
            onFiles={take}
            disabled={work !== undefined}
            sx={{
              flexDirection: 'column',
              gap: 0.5,
              py: job ? 1.5 : 7,
              borderStyle: 'dashed',
              bgcolor: 'background.paper',
            }}
          >
            <UploadIcon />
            {fileName ?? t('import.choose')}
            <Muted>
              {t('import.formats', {
                megabytes: MAX_MEGABYTES,
                rows: limits.importRows.toLocaleString('en'),
              })}
            </Muted>
          </FileButton>
        </Stack>
        {error && <Alert severity="error">{error.message}</Alert>}
        {work && (
          <Section title={t(`import.${work.step}`)}>
            <LinearProgress
              // Pictures are drawn a batch at a time, so a short list can show no progress for a while.
              variant={work.progress > 0 ? 'determinate' : 'indeterminate'}
              value={work.progress * 100}
              aria-label={t(`import.${work.step}`)}
            />
          </Section>
        )}
        {job && !work && <ImportPreview key={job.id} job={job} recheck={recheck} apply={apply} />}
        {!job && !work && (
          <Section title={t('import.columns')}>
            <Muted>{t('import.columnsHelp')}</Muted>
            <Muted>{t('import.matchingHelp')}</Muted>
          </Section>
        )}
      </Stack>
    </Page>
  );
}
